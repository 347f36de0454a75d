export const PLANE_ID = "plane";

/** On a phone the plane is far from the controls. Where it is already in view, nothing moves. */
export function showPlane(): void {
  document.getElementById(PLANE_ID)?.scrollIntoView({ block: "nearest" });
}
