import type { Identifier } from '@mdn/browser-compat-data/types';
import type { Rule } from 'eslint';
import ts from 'typescript';
import { api, browsersWithout, javascript, POLYFILLED } from './support.ts';

interface TypeServices {
  program: ts.Program;
  esTreeNodeToTSNodeMap: Map<unknown, ts.Node>;
}

const globalFeature = (name: string): Identifier | undefined =>
  javascript.builtins?.[name] ?? api[name] ?? api.Window?.[name];

function memberFeature(owner: string, name: string): Identifier | undefined {
  const feature = globalFeature(owner);
  return feature?.[name] ?? feature?.[`${name}_static`];
}

/** TypeScript has `ReadonlyArray` and `ArrayConstructor` where MDN has `Array`. */
const plainName = (name: string): string =>
  name
    .replace(/^Readonly|Constructor$/, '')
    .replace(/^IteratorObject$/, 'Iterator')
    .replace(/^\w+\d\w*Array$/, 'TypedArray');

/** The names that MDN may list a member under: its object's, and that object's type's and parents'. */
function ownersOf(object: ts.Expression, member: ts.Symbol, checker: ts.TypeChecker): string[] {
  const lineage = (type: ts.Type): string[] => [
    type.getSymbol()?.name ?? '',
    ...(type.getBaseTypes() ?? []).flatMap(lineage),
  ];
  const declaredIn = (member.declarations ?? []).flatMap(({ parent }) =>
    ts.isInterfaceDeclaration(parent) ? [parent.name.text] : [],
  );
  const type = checker.getApparentType(checker.getTypeAtLocation(object).getNonNullableType());
  return [...declaredIn, ...lineage(type), object.getText()].map(plainName);
}

/** Reports a built-in that a minimum browser lacks, unless a polyfill or an `in` test covers it. */
export const supportedApis: Rule.RuleModule = {
  create(context) {
    const { program, esTreeNodeToTSNodeMap } = context.sourceCode.parserServices as TypeServices;
    const checker = program.getTypeChecker();
    const isBuiltIn = (symbol: ts.Symbol): boolean =>
      symbol.declarations?.some((each) =>
        program.isSourceFileDefaultLibrary(each.getSourceFile()),
      ) ?? false;

    function featureAt(node: ts.Identifier): [string, Identifier | undefined] | undefined {
      const { parent, text } = node;
      const symbol = checker.getSymbolAtLocation(node);
      if (!symbol || !isBuiltIn(symbol) || ts.isPartOfTypeNode(node)) return undefined;
      if (!ts.isPropertyAccessExpression(parent) || parent.name !== node)
        return [text, globalFeature(text)];
      const owner = ownersOf(parent.expression, symbol, checker).find((each) =>
        memberFeature(each, text),
      );
      if (!owner) return undefined;
      return [owner === 'Window' ? text : `${owner}.${text}`, memberFeature(owner, text)];
    }

    return {
      Identifier(node) {
        const source = esTreeNodeToTSNodeMap.get(node);
        const [name = '', feature] = (source && ts.isIdentifier(source) && featureAt(source)) || [];
        const lacking = browsersWithout(feature);
        const isTested = context.sourceCode.text.includes(`'${node.name}' in `);
        if (lacking.length === 0 || POLYFILLED.includes(name) || isTested) return;
        context.report({
          node,
          message: `${name} is missing in ${lacking.join(', ')}. Test for it with "in", or add a polyfill to client/compat/features.ts.`,
        });
      },
    };
  },
};
