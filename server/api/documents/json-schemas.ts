import { z } from 'zod';
import { receiptSchema } from '../../../shared/protocol/schemas/match.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Zod bounds every integer by JavaScript's safe range, which only clutters a document. */
function dropImplicitBounds({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

/** Converts the zod schemas of one document, and collects those with an `id` as its components. */
export class JsonSchemas {
  readonly components: Record<string, JsonSchema> = {};

  constructor(private readonly target: 'draft-07' | 'draft-2020-12') {
    // Descriptions mention it, but no schema refers to it.
    this.convert(receiptSchema);
  }

  convert(schema: z.core.$ZodType): JsonSchema {
    // As `input`, a reply's objects allow unknown fields, which later releases may add.
    // The array around it makes a schema with an `id` a reference, like any nested one.
    const json = z.toJSONSchema(z.array(schema), {
      target: this.target,
      io: 'input',
      override: dropImplicitBounds,
    });
    const text = JSON.stringify(json).replace(
      /"#\/(\$defs|definitions)\//g,
      '"#/components/schemas/',
    );
    const { items, $defs, definitions } = JSON.parse(text) as JsonSchema;
    Object.assign(this.components, $defs, definitions);
    return items as JsonSchema;
  }
}
