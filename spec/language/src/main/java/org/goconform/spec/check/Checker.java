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

  private Checker(Context context) {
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
  }

  /** Checks a tree that the parser made; a {@link SourceError} tells the first fault in it. */
  public static TypeInfo check(String file, SourceFile syntax, WordSize word) {
    return new Checker(new Context(file, word, new Findings(syntax))).globals.check(syntax);
  }
}
