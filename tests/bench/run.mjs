// `npm run bench [-- NAME...]`: runs each tests/bench/NAME.bench.ts as a script.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { build } from 'vite';

const SUITES = 'tests/bench';
const SUFFIX = '.bench.ts';
// Inside node_modules, so that the bundles find the peers.
const BUNDLES = 'node_modules/.cache/hexdelve-bench';

const known = readdirSync(SUITES)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are ${known.join(', ')}.`);
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} cores (${cpus()[0].model})`,
);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n== ${name}`);
  // Bundled like the product, since a module runner would slow every call from one file to another.
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { ssr: `${SUITES}/${name}${SUFFIX}`, outDir: `${BUNDLES}/${name}`, target: 'node20' },
  });
  // A process each, so that what the compiler learnt from one suite does not shape the next.
  const { status } = spawnSync(process.execPath, ['--expose-gc', `${BUNDLES}/${name}/${name}.bench.js`], {
    stdio: 'inherit',
  });
  if (status !== 0) {
    console.error(`The suite "${name}" failed.`);
    process.exitCode = 1;
  }
}
