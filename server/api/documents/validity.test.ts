import { DiagnosticSeverity, Parser } from '@asyncapi/parser';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { asyncApiDocument } from './asyncapi.ts';
import { openApiDocument } from './openapi.ts';

test('an OpenAPI validator accepts the HTTP document as version 3.1', async () => {
  const validator = new Validator();
  expect(await validator.validate(openApiDocument())).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

test('every HTTP operation has an id of its own', () => {
  const ids = JSON.stringify(openApiDocument()).match(/"operationId":"\w+"/g);
  expect(ids).toEqual([...new Set(ids)]);
});

test('the AsyncAPI parser accepts the socket document without a warning', async () => {
  const { document, diagnostics } = await new Parser().parse(JSON.stringify(asyncApiDocument()));
  expect(diagnostics.filter(({ severity }) => severity <= DiagnosticSeverity.Warning)).toEqual([]);
  expect(document.version()).toBe('3.0.0');
});
