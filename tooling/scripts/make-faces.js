// node tooling/scripts/make-faces.js FOLDER: draws the faces of docs/faces.md, the same every time.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [WIDTH, HEIGHT] = [46, 56];
const PEOPLE = 12;
const PICTURES_EACH = 10;

let state = 1;

/** From −1 to 1, by the generator of Park and Miller. */
function random() {
  state = (state * 48271) % 2147483647;
  return state / 2 ** 30 - 1;
}

const about = (middle, reach) => middle + reach * random();

/** What stays the same in all of a person's pictures. Lengths are in pixels from the middle. */
function newPerson() {
  return {
    skin: about(160, 10),
    hair: about(60, 20),
    width: about(16.5, 1.5),
    hairline: about(-13, 3),
    eyeGap: about(7, 1.2),
    eyeLevel: about(-3, 1.5),
    noseLength: about(4, 1.2),
    mouthLevel: about(12.5, 1.5),
    mouthWidth: about(6, 1.5),
  };
}

/** What changes from picture to picture. */
function newSitting() {
  return {
    light: about(0, 0.45),
    brightness: about(1, 0.12),
    smile: about(0.5, 2),
    x: about(0, 0.7),
    y: about(0, 0.7),
  };
}

/** 1 inside an ellipse about the origin and 0 outside, with a soft edge. */
function inside(x, y, across, down) {
  return 1 / (1 + Math.exp(2.5 * Math.min(across, down) * (Math.hypot(x / across, y / down) - 1)));
}

function greyAt(x, y, person, { light, brightness, smile }) {
  const { skin, hair, width, hairline, eyeGap, eyeLevel, noseLength, mouthLevel, mouthWidth } = person;
  const eyeX = Math.abs(x) - eyeGap;
  const layers = [
    [hair, inside(x, y + 5, width + 2.5, 21)],
    [skin, inside(x, y - 1, width, 22) / (1 + Math.exp(hairline + x ** 2 / 40 - y))],
    [hair, inside(eyeX, y - eyeLevel + 4, 3.6, 0.9)],
    [215, inside(eyeX, y - eyeLevel, 3.2, 1.6)],
    [30, inside(eyeX, y - eyeLevel, 1.4, 1.4)],
    [0.8 * skin, inside(x, y - 4, 1.7, noseLength)],
    [0.45 * skin, inside(x, y - mouthLevel + smile * (x / mouthWidth) ** 2, mouthWidth, 1.3)],
  ];
  const unlit = layers.reduce((below, [grey, cover]) => below + cover * (grey - below), 110);
  return unlit * brightness * (1 + (2 * light * x) / WIDTH) + about(0, 8);
}

function pgmOf(person, sitting) {
  const pixels = Uint8ClampedArray.from({ length: WIDTH * HEIGHT }, (_, at) =>
    greyAt(
      (at % WIDTH) - WIDTH / 2 + sitting.x,
      Math.floor(at / WIDTH) - HEIGHT / 2 + sitting.y,
      person,
      sitting,
    ),
  );
  return Buffer.concat([Buffer.from(`P5 ${WIDTH} ${HEIGHT} 255\n`), Buffer.from(pixels)]);
}

const folder = process.argv[2] ?? "faces";
for (let number = 1; number <= PEOPLE; number++) {
  const person = newPerson();
  const own = join(folder, `p${String(number).padStart(2, "0")}`);
  mkdirSync(own, { recursive: true });
  for (let picture = 1; picture <= PICTURES_EACH; picture++)
    writeFileSync(join(own, `${picture}.pgm`), pgmOf(person, newSitting()));
}
