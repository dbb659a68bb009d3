package org.goconform.spec.check;

import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.types.WordSize;

/** Checks one file. Go's grammar is recursive, so the parts reach each other through here. */
public final class Checker {
  final Conversions conversions;
  final Operators operators;
  final Comparisons comparisons;
  final Names names;
  final TypeResolver types;
  final Expressions expressions;
  final Indexes indexes;
  final CompositeLiterals composites;
  final Calls calls;
  final Builtins builtins;
  final Assignments assignments;
  final ConstantDeclarations constants;
  final Statements statements;
  final Functions functions;
  final Globals globals;
  final Imports imports;
  final TypeDeclarations declarations;
  final Interfaces interfaces;
  final Methods methods;
  final Selectors selectors;
  final Generics generics;
  final Channels channels;

  Checker(Context context) {
    conversions = new Conversions(context);
    operators = new Operators(context, conversions);
    comparisons = new Comparisons(context, conversions, operators);
    names = new Names(this, context);
    types = new TypeResolver(this, context);
    expressions = new Expressions(this, context);
    indexes = new Indexes(this, context);
    composites = new CompositeLiterals(this, context);
    calls = new Calls(this, context);
    builtins = new Builtins(this, context);
    assignments = new Assignments(this, context);
    constants = new ConstantDeclarations(this, context);
    statements = new Statements(this, context);
    functions = new Functions(this, context);
    globals = new Globals(this, context);
    imports = new Imports(context);
    declarations = new TypeDeclarations(this, context);
    interfaces = new Interfaces(this, context);
    methods = new Methods(this, context);
    selectors = new Selectors(this, context);
    generics = new Generics(this, context);
    channels = new Channels(this, context);
  }

  /** Checks a tree that the parser made; a {@link SourceError} tells the first fault in it. */
  public static TypeInfo check(String file, SourceFile syntax, WordSize word) {
    return new Checker(new Context(file, word, syntax, false)).globals.check(syntax);
  }
}
