// Turns {file name: JSON Schema} on standard input into {file name: TypeScript}.
import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const files = {};
for (const [name, schema] of Object.entries(JSON.parse(await text(process.stdin)))) {
  files[name] = await compile(schema, name, {
    additionalProperties: false,
    bannerComment: "// Generated from Python by `make types`.",
  });
}
process.stdout.write(JSON.stringify(files));
