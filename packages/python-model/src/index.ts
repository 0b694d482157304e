export { type Absent, type Answer, found, lackOf, type Place, type Unknown, unknown } from "./answer.ts";
export {
  type Arity,
  type Choices,
  type Command,
  type CommandOption,
  type Positional,
  subcommandNamed,
} from "./commands/command.ts";
export { commandOfFile, commandOfModule, commandOfScript, type Program } from "./commands/programs.ts";
export { docstringsIn } from "./docstrings.ts";
export { FileScope } from "./exports/file-scope.ts";
export { type Home, homesOf } from "./exports/homes.ts";
export { movedWithin } from "./exports/moved.ts";
export { fileFacts, quotes, sourcesUnder, stringsWith } from "./facts/file-facts.ts";
export { builtinAliasOf, typeOf } from "./infer/annotations.ts";
export { type Misfit, misfitsOf } from "./infer/arguments.ts";
export { attributeOf } from "./infer/attributes.ts";
export { mayHoldAwaitable } from "./infer/awaitables.ts";
export { resultOf } from "./infer/calls.ts";
export { PyClass } from "./infer/class.ts";
export { abstractMethodsOf, typeParametersOf } from "./infer/class-contracts.ts";
export { dataNames, memberNames } from "./infer/class-members.ts";
export { evaluate, valueFromParts } from "./infer/evaluate.ts";
export { camelCases, keywordsIn } from "./infer/field-signature.ts";
export { type Field, fieldsOf, isDataclass, isValidated } from "./infer/fields.ts";
export { PyFunction } from "./infer/function.ts";
export { FunctionScope } from "./infer/local-scope.ts";
export { extraPolicy, modelSetting } from "./infer/model-config.ts";
export { awaited, cannotBeAwaited, entered, entryOf, iterated } from "./infer/protocols.ts";
export { signaturesOf } from "./infer/signatures.ts";
export { builtBy, subclassesBehind } from "./infer/subclasses.ts";
export { PythonModel } from "./model.ts";
export { definitionsOf } from "./modules/definitions.ts";
export { libraryAdding } from "./modules/known-libraries.ts";
export { standardHomesOf, standardModule } from "./modules/standard-library.ts";
export { isSampleFile } from "./paths.ts";
export { projectAt, projectsAround, projectsOf } from "./project/discover.ts";
export { type Declared, normalizeName, type Project, type Script } from "./project/project.ts";
export { type Factories, type Route, UNREAD } from "./routes/routers.ts";
export { type App, appRunBy, routesOf } from "./routes/server.ts";
export { type SourceFile, sourceFile } from "./source-file.ts";
export { type Binding, bindingsOf, constantIn } from "./syntax/bindings.ts";
export { type Literal, literalOf, stringsOf } from "./syntax/literals.ts";
export { type Parsed, parseExpression, parsePython } from "./syntax/parse.ts";
export type * as syntax from "./syntax/tree.ts";
export {
  argumentOf,
  dottedName,
  effectiveBody,
  lastName,
  namesBoundBy,
  nodesIn,
  nodesNear,
  ownNodes,
  stringOf,
  walk,
} from "./syntax/walk.ts";
export { unconditionalWarning } from "./types/deprecation.ts";
export type { PyModule } from "./types/module.ts";
export type { Signature } from "./types/signature.ts";
export * from "./types/values.ts";
