/**
 * Translates a file of the kernel from TypeScript to AssemblyScript, where a number is a 32-bit integer and an array is
 * an address. `RULES` has every kind of syntax that is allowed, with the conditions under which it means the same in
 * both languages. Anything else is an error with its file and line. Lines stay where they are, for the compiler's messages.
 */
import { parseAst } from "rolldown/parseAst";

/** The typed arrays that are allowed, and their elements' types. */
export const ELEMENTS = { Uint8Array: "u8", Uint16Array: "u16", Int16Array: "i16", Int32Array: "i32" };

/** The functions of `Math` that are allowed, and how many arguments each takes. */
const MATH = { min: 2, max: 2, imul: 2, clz32: 1 };
const BITWISE = ["&", "|", "^", "<<", ">>", ">>>"];
const ARITHMETIC = ["+", "-", "*", "%", ...BITWISE];
const COMPARISONS = ["===", "!==", "<", "<=", ">", ">="];

/**
 * V8 inlines no WebAssembly, so a function of up to so many lines is inlined by the compiler. One that fills a table is
 * not: its long loops would have V8 optimise all of its caller during the first detection.
 */
const INLINED_LINES = 14;

/** These may not be set on any node. */
const FLAGS = ["async", "generator", "optional", "static", "declare", "abstract", "label", "typeParameters"];

const isNode = (value) => typeof value?.type === "string";
const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter(isNode)
    .sort((a, b) => a.start - b.start);
const descendantsOf = (node) => [node, ...childrenOf(node).flatMap(descendantsOf)];
const lineBreaksIn = (text) => text.split("\n").length - 1;

const isElement = (node) => node.type === "MemberExpression" && node.computed;
const isNewArray = (node) => node?.type === "NewExpression" && Object.hasOwn(ELEMENTS, node.callee.name);
const isMathCall = (node, name) => node.callee?.object?.name === "Math" && node.callee.property.name === name;
const hasEffects = (node) =>
  descendantsOf(node).some(({ type }) => /^(Call|New|Update|Assignment)Expression$/.test(type));
/** A record is a class with arrays of its own. They lie inside it, so that it is one stretch of memory. */
const isRecord = (node) => node?.type === "ClassDeclaration" && node.body.body.some(({ value }) => isNewArray(value));
const bytesOf = (array, file) => `(${file.print(array.arguments[0])}) * sizeof<${ELEMENTS[array.callee.name]}>()`;

const loopsIn = (node) => descendantsOf(node).filter(({ type }) => type === "ForStatement");
const fillsTable = (node) =>
  descendantsOf(node).some(isNewArray) || loopsIn(node).some((loop) => loopsIn(loop).length > 2);

const asWritten = (node, file) => file.copy(node);

/** By type of node: a function that returns its translation, or calls `file.require` with what is wrong. */
const RULES = {
  ...Object.fromEntries(
    `Program BlockStatement ExpressionStatement IfStatement ForStatement WhileStatement BreakStatement ContinueStatement
     ReturnStatement ConditionalExpression SequenceExpression ClassBody TSTypeAnnotation TSBooleanKeyword TSVoidKeyword`
      .split(/\s+/)
      .map((type) => [type, asWritten]),
  ),

  ImportDeclaration(node, file) {
    const [first] = node.specifiers;
    file.require(node, first && first.type !== "ImportDefaultSpecifier", "an import names what it takes");
    const names = node.specifiers.map(({ imported, local }) => `${imported?.name ?? "*"} as ${local.name}`).join(", ");
    return `import ${first.imported ? `{ ${names} }` : names} from ${file.moduleOf(node.source)};`;
  },

  ExportNamedDeclaration(node, file) {
    if (node.declaration) return file.print(node.declaration).replace(/^(@\w+ )?/, "$1export ");
    const names = node.specifiers.map(({ local, exported }) => `${local.name} as ${exported.name}`).join(", ");
    return `export { ${names} }${node.source ? ` from ${file.moduleOf(node.source)}` : ""};`;
  },

  FunctionDeclaration(node, file) {
    file.require(node, file.isAtTop(node), "there are no closures");
    file.require(node, node.returnType, "a function states what it returns");
    const isShort = lineBreaksIn(file.textOf(node.body)) <= INLINED_LINES + 1;
    return (isShort && !fillsTable(node) ? "@inline " : "") + file.copy(node);
  },

  ClassDeclaration(node, file) {
    file.require(node, file.isAtTop(node), "a class stands at the top level");
    if (!isRecord(node)) return `@unmanaged ${file.copy(node)}`;
    file.require(node, !node.superClass, "a class with arrays of its own extends no other");
    const { name } = node.id;
    let offset = `((offsetof<${name}>() + 15) & ~15)`;
    const members = node.body.body.map((member) => {
      const line = "\n".repeat(lineBreaksIn(file.gapBefore(member)));
      file.require(member, member.value, "beside arrays, a field starts as 0, false or null");
      if (!isNewArray(member.value)) return line + file.print(member);
      file.require(member, member.readonly && member.value.arguments.length === 1, "such an array is readonly");
      const type = member.value.callee.name;
      const getter = `@inline get ${member.key.name}(): ${type} { return changetype<${type}>(changetype<usize>(this) + ${offset}); }`;
      offset += ` + ((${bytesOf(member.value, file)} + 15) & ~15)`;
      return line + getter;
    });
    // The host finds the size in the first four bytes.
    return `@unmanaged class ${name} { $size: i32; ${members.join(" ")} } const ${name}$size = <i32>(${offset});`;
  },

  /** The host writes each field in four bytes. A number or boolean has a value from the start, since `undefined` is not 0. */
  PropertyDefinition(node, file) {
    const { key, value, typeAnnotation } = node;
    file.require(node, !node.computed && key.type === "Identifier", "a field has a plain name");
    if (value?.raw === "0") return `${key.name}: i32;`;
    if (value?.raw === "false") return `${key.name}: bool; ${key.name}$padding: u16;`;
    file.require(node, value ? value.raw === "null" : file.isReference(node), "a field starts as 0, false or null");
    file.require(node, typeAnnotation, "a field that starts as null states its type");
    const type = file.print(typeAnnotation.typeAnnotation);
    return `${key.name}: ${type} = ${value ? "null" : `changetype<${type}>(0)`};`;
  },

  VariableDeclaration(node, file) {
    file.require(node, node.kind === "const" || node.kind === "let", "a variable is a const or a let");
    const [{ id, init }] = node.declarations;
    if (!file.isAtTop(node)) return file.copy(node);
    file.require(node, node.declarations.length === 1 && id.name, "the top level declares one name at a time");
    if (init?.type === "NewExpression" && !isNewArray(init)) {
      // At a constant address, a field takes one read and no bounds check.
      const name = file.print(init.callee);
      file.require(init, init.arguments.length === 0, "a class has no constructor");
      if (!isRecord(file.classes.get(name)))
        return `const ${id.name} = changetype<${name}>(memory.data(offsetof<${name}>(), 16));`;
      return `const ${id.name} = changetype<${name}>(memory.data(${name}$size, 16)); ${id.name}.$size = ${name}$size;`;
    }
    if (init?.typeAnnotation?.typeName?.name === "const" && init.expression.type === "ObjectExpression") {
      const members = init.expression.properties.map((member) => {
        file.require(member, member.key?.name && !member.computed && !member.shorthand, "a constant is `name: value`");
        return `export const ${member.key.name} = ${file.print(member.value)};`;
      });
      return `namespace ${id.name} { ${members.join(" ")} }`;
    }
    if (init) return file.copy(node);
    file.require(node, file.isReference(id), "a number or boolean at the top level has a value from the start");
    return `let ${id.name} = changetype<${file.print(id.typeAnnotation.typeAnnotation)}>(0);`;
  },

  VariableDeclarator(node, file) {
    if (node.id.type !== "ObjectPattern") return file.copy(node);
    // The object is evaluated once.
    const whole = node.init.name ?? `$${file.temporaries++}`;
    const fields = node.id.properties.map((field) => {
      file.require(field, field.shorthand && field.value.type === "Identifier", "only `{ a, b }` destructures");
      file.require(field, field.key.name !== "length", "an array has no length");
      return `${field.key.name} = ${whole}.${field.key.name}`;
    });
    const object = file.print(node.init);
    return (node.init.name ? fields : [`${whole} = ${object}`, ...fields]).join(", ");
  },

  Identifier(node, file) {
    file.require(node, file.declared.has(node.name), `there is no global ${node.name}`);
    return file.copy(node);
  },

  Literal(node, file) {
    const { value, raw } = node;
    if (typeof value === "boolean" || raw === "null") return raw;
    const isInteger = typeof value === "number" && /^(0[xb][\da-f_]+|[\d_]+)$/i.test(raw);
    file.require(node, isInteger, "a literal is an integer, a boolean or null");
    const most = isMathCall(file.parents.get(node), "imul") ? 0xffffffff : 0x7fffffff;
    file.require(node, value <= most, "a number fits in 32 bits with its sign");
    return `${value | 0}`;
  },

  UnaryExpression(node, file) {
    file.require(node, ["-", "~", "!"].includes(node.operator), `there is no operator ${node.operator}`);
    return file.copy(node);
  },

  BinaryExpression(node, file) {
    const { operator } = node;
    file.require(node, [...ARITHMETIC, ...COMPARISONS].includes(operator), `there is no operator ${operator}`);
    if (operator === ">>>" && !BITWISE.includes(file.parents.get(node).operator)) requireSigned(node, file);
    return file.copy(node);
  },

  LogicalExpression(node, file) {
    file.require(node, node.operator !== "??", "there is no operator ??");
    return file.copy(node);
  },

  AssignmentExpression(node, file) {
    const { operator, left } = node;
    file.require(node, ["", ...ARITHMETIC].includes(operator.slice(0, -1)), `there is no operator ${operator}`);
    if (operator === ">>>=") requireSigned(node, file);
    if (operator !== "=") requireNoEffects(left, file);
    // AssemblyScript would read the element back, cut to its width.
    const isStatement = file.parents.get(node).type === "ExpressionStatement";
    file.require(node, isStatement || !isElement(left), "an assignment to an element is a statement of its own");
    return file.copy(node);
  },

  UpdateExpression(node, file) {
    file.require(node, !isElement(node.argument), `an element changes by ${node.operator[0]}= 1`);
    requireNoEffects(node.argument, file);
    return file.copy(node);
  },

  MemberExpression(node, file) {
    if (node.computed) return file.copy(node);
    file.require(node, node.property.name !== "length", "an array has no length");
    return file.copy(node, [node.object]);
  },

  CallExpression(node, file) {
    const { callee, arguments: values } = node;
    if (callee.type === "Identifier" || file.namespaces.has(callee.object?.name)) return file.copy(node);
    const name = callee.computed ? undefined : callee.property?.name;
    if (isMathCall(node, name)) {
      file.require(node, MATH[name] === values.length, `there is no Math.${name} of ${values.length} arguments`);
      return file.copy(node, values);
    }
    file.require(node, name === "fill" && values.length === 3, "the only method is fill(value, from, to)");
    return file.copy(node);
  },

  NewExpression(node, file) {
    const { callee, arguments: values } = node;
    if (!isNewArray(node)) {
      file.require(node, !isRecord(file.classes.get(callee.name)), "a class with arrays is made at the top level");
      file.require(node, values.length === 0, "a class has no constructor");
      return file.copy(node);
    }
    file.require(node, values.length === 1, "an array is made from its length");
    const bytes = bytesOf(node, file);
    // A table starts on a cache line, so that a row of it takes as few as can be.
    return `changetype<${callee.name}>(${file.isInFunction(node) ? `(heap.alloc(${bytes} + 63) + 63) & ~63` : `memory.data(${bytes}, 16)`})`;
  },

  TSAsExpression(node, file) {
    file.require(node, file.isReference(node), "`as` only takes null away");
    return file.copy(node);
  },

  TSNumberKeyword: () => "i32",

  TSArrayType(node, file) {
    file.require(node, node.elementType.type === "TSTypeReference", "numbers go in a typed array");
    return `List<${file.print(node.elementType)}>`;
  },

  TSTypeReference(node, file) {
    file.require(node, !node.typeArguments, "there are no generics");
    return Object.hasOwn(ELEMENTS, node.typeName.name) ? node.typeName.name : file.copy(node);
  },

  TSUnionType(node, file) {
    const [first, second, third] = node.types;
    const isNullable = first.type === "TSTypeReference" && second.type === "TSNullKeyword" && !third;
    file.require(node, isNullable, "the only union is an object or null");
    return `${file.print(first)} | null`;
  },
};

/** After a shift by 0, JavaScript's result can be 2^31 or more. */
function requireSigned({ right }, file) {
  file.require(
    right,
    right.value >= 1 && right.value <= 31,
    ">>> shifts by a literal from 1 to 31, or feeds a bitwise operator",
  );
}

/** AssemblyScript evaluates the target twice. */
function requireNoEffects(target, file) {
  file.require(target, !hasEffects(target), "what is changed in place is found without a call or an assignment");
}

/** A parsed file, and what the rules ask about it. */
class File {
  parents = new Map();
  classes = new Map();
  namespaces = new Set();
  declared = new Set();
  temporaries = 0;

  constructor(path, text) {
    this.path = path;
    this.text = text;
    this.program = parseAst(text, { lang: "ts" }, path);
    for (const node of descendantsOf(this.program)) {
      for (const child of childrenOf(node)) this.parents.set(child, node);
      const fields = node.id?.properties?.map(({ value }) => value) ?? [];
      for (const name of [node.id, node.local, ...fields, ...(node.params ?? [])]) this.declared.add(name?.name);
      if (node.type === "ClassDeclaration") this.classes.set(node.id?.name, node);
      if (node.type === "ImportNamespaceSpecifier") this.namespaces.add(node.local.name);
    }
  }

  require(node, holds, rule) {
    if (holds) return;
    const line = lineBreaksIn(this.text.slice(0, node.start)) + 1;
    throw new SyntaxError(`${this.path}:${line}: in the kernel, ${rule}: ${this.textOf(node).split("\n")[0]}`);
  }

  print(node) {
    this.require(node, Object.hasOwn(RULES, node.type), `there is no ${node.type}`);
    for (const flag of FLAGS) this.require(node, !node[flag], `nothing is marked ${flag}`);
    const printed = RULES[node.type](node, this);
    return printed + "\n".repeat(Math.max(0, lineBreaksIn(this.textOf(node)) - lineBreaksIn(printed)));
  }

  /** A node's text without its comments, and with some of its children translated. */
  copy(node, children = childrenOf(node)) {
    const between = (from, to) =>
      this.text.slice(from, to).replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, (comment) => comment.replace(/.+/g, ""));
    let printed = "";
    let at = node.type === "Program" ? 0 : node.start;
    for (const child of children) {
      printed += between(at, child.start) + this.print(child);
      at = child.end;
    }
    return printed + between(at, node.end);
  }

  textOf({ start, end }) {
    return this.text.slice(start, end);
  }

  /** The text between a member of a class and the one before it. */
  gapBefore(member) {
    const { start, body } = this.parents.get(member);
    return this.text.slice(body[body.indexOf(member) - 1]?.end ?? start, member.start);
  }

  moduleOf(source) {
    this.require(source, /^\..*\.js$/.test(source.value), "only the project's own files are imported");
    return `"${source.value.slice(0, -".js".length)}"`;
  }

  isAtTop(node) {
    return /^(Program|ExportNamedDeclaration)$/.test(this.parents.get(node).type);
  }

  isInFunction(node) {
    return node !== undefined && (node.type === "FunctionDeclaration" || this.isInFunction(this.parents.get(node)));
  }

  /** Whether a node's stated type is a class or an array. */
  isReference({ typeAnnotation }) {
    return /^TS(TypeReference|ArrayType)$/.test((typeAnnotation?.typeAnnotation ?? typeAnnotation)?.type);
  }
}

/** Throws a SyntaxError at the first thing that the kernel may not have. */
export function translate(path, text) {
  const file = new File(path, text);
  return file.print(file.program);
}

/** Translates only the constants that a file exports under some names, for a file whose rest is not part of the kernel. */
export function translateConstants(path, text, names) {
  const file = new File(path, text);
  return file.program.body
    .filter(({ declaration }) => names.includes(declaration?.declarations?.[0].id.name))
    .map((statement) => file.print(statement))
    .join("\n");
}
