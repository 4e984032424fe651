// The build runs this to put the two documents in the package. Its argument is the folder.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asyncApiDocument } from './asyncapi.ts';
import { openApiDocument } from './openapi.ts';

const documents = { 'openapi.json': openApiDocument(), 'asyncapi.json': asyncApiDocument() };

for (const [name, document] of Object.entries(documents)) {
  writeFileSync(join(process.argv[2] ?? '.', name), `${JSON.stringify(document, null, 2)}\n`);
}
