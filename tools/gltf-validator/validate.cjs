// Usage: node validate.cjs FILE.glb...
// Prints each error and warning. Exits with 1 if a file has an error, and with 2 if it cannot run.
// `node_modules` is in the folder that ECOTONE_NODE_DIR names, or else beside this file.

const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { resolve } = require("node:path");

const SEVERITIES = ["error", "warning"];

async function main(files) {
  if (files.length === 0) throw new Error("usage: node validate.cjs FILE.glb...");
  const folder = process.env.ECOTONE_NODE_DIR || __dirname;
  const validator = createRequire(resolve(folder, "package.json"))("gltf-validator");
  for (const file of files) {
    const bytes = new Uint8Array(readFileSync(file));
    const { issues } = await validator.validateBytes(bytes, { format: "glb", maxIssues: 0 });
    for (const { severity, code, pointer, message } of issues.messages) {
      if (severity in SEVERITIES) {
        console.log(`${file}: ${SEVERITIES[severity]} ${code} ${pointer ?? ""}: ${message}`);
      }
    }
    console.log(`${file}: ${issues.numErrors} errors, ${issues.numWarnings} warnings`);
    if (issues.numErrors > 0) process.exitCode = 1;
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message ?? error);
  process.exitCode = 2;
});
