// npm accepts provenance only from the repository that a package's manifest names. The release workflow runs this
// when it sets the versions, so the manifests name the repository that they are really in.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { publishedPackages, root } from "./workspace.js";

const { GITHUB_SERVER_URL = "https://github.com", GITHUB_REPOSITORY } = process.env;
if (!GITHUB_REPOSITORY) {
  console.error("Set GITHUB_REPOSITORY to OWNER/NAME of the repository on GitHub.");
  process.exit(2);
}

for (const { folder, manifest } of publishedPackages()) {
  const repository = {
    type: "git",
    url: `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`,
    directory: folder,
  };
  const published = { ...manifest, repository, publishConfig: { access: "public" } };
  writeFileSync(join(root, folder, "package.json"), `${JSON.stringify(published, null, 2)}\n`);
}
