import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { InputError, placeOf } from '../../machines/kit/input-error.ts';

z.config({ ...english(), jitless: true });

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Engines word this message differently, but V8 names the position wherever it knows one.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const cutShort = /end of (JSON )?(input|data)/i.test(String(error));
    const offset = position === undefined ? (cutShort ? text.length : 0) : Number(position);
    throw new InputError(
      'the JSON is damaged or cut short',
      'look for a missing comma, quote or bracket, or get a whole copy of the file',
      placeOf(text, offset),
    );
  }
}

/** Checks a value against a schema; the error names the first field at fault. */
export function checkShape<Shape>(
  schema: z.ZodMiniType<Shape>,
  value: unknown,
  mend: string,
): Shape {
  const checked = schema.safeParse(value);
  if (checked.success) return checked.data;
  const issue = checked.error.issues[0];
  const field = issue?.path.map(String).join('.') ?? '';
  throw new InputError(`${field ? `at ${field}: ` : ''}${issue?.message ?? 'invalid'}`, mend);
}
