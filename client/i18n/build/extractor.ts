import type { ExtractorType } from '@lingui/conf';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import ts from 'typescript';
import { projectPath, usesMacros } from './catalogues.ts';

/** Finds the calls of `message` and `translatable`. A key becomes the context of its English. */
export const messageExtractor: ExtractorType = {
  match: (file) => !usesMacros(projectPath(file)),
  extract(file, code, onMessage) {
    const source = ts.createSourceFile(file, code, ts.ScriptTarget.Latest);
    const lineOf = (node: ts.Node): number =>
      source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1;
    const literal = (call: ts.CallExpression, index: number): string => {
      const argument = call.arguments[index];
      if (argument && ts.isStringLiteralLike(argument)) return argument.text;
      throw new Error(`line ${lineOf(call)}: argument ${index + 1} must be a string literal`);
    };
    const add = (call: ts.Node, message: string, context?: string): void => {
      const id = generateMessageId(message, context);
      onMessage({ id, message, context, origin: [file, lineOf(call)] });
    };
    const visit = (node: ts.Node): void => {
      if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
        if (node.expression.text === 'message') add(node, literal(node, 1), literal(node, 0));
        if (node.expression.text === 'translatable') add(node, literal(node, 0));
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  },
};
