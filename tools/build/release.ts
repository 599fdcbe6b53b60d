// Writes the files of a GitHub release from the build: node tools/build/release.ts OWNER/NAME TAG [DIR]
import { checkBuilt } from "../install/system-folder.ts";
import { runScript } from "./script.ts";
import { releaseManifest } from "./manifest.ts";
import { RELEASE_DIR, SYSTEM_DIR } from "./places.ts";
import { zipSystem } from "./zip.ts";

await runScript(() => {
  const [repository = "", tag = "", outDir = RELEASE_DIR] = process.argv.slice(2);
  const manifest = releaseManifest(repository, tag);
  checkBuilt(SYSTEM_DIR);
  zipSystem(manifest, outDir);
  console.log(`Manifest: ${manifest.manifest}\nDownload: ${manifest.download}`);
});
