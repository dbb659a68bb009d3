package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Declaration.Const;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** The package-level declarations, which may mention each other in any order. */
final class Globals {
  /** The linker refuses a larger variable. */
  private static final long LARGEST_VARIABLE = 2_000_000_000L;

  private record Entry(Global declaration, int position) {}

  private final List<Global> declarations = new ArrayList<>();
  private final Map<String, Entry> byName = new HashMap<>();
  private final Checker checker;
  private final Context context;

  /** How many declarations of variables and constants are under way. */
  int valueDepth;

  Globals(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  /** The library is known to be valid, so the body of each of its functions waits until needed. */
  TypeInfo check(SourceFile file) {
    if (!context.inLibrary && !file.packageName().equals("main")) {
      throw context.outside(file, "a package other than main");
    }
    file.imports().forEach(checker.imports::add);
    file.declarations().forEach(this::collect);
    for (Global declaration : declarations) {
      if (isMethod(declaration)) {
        checker.methods.collect(declaration);
      }
    }
    for (Global declaration : declarations) {
      if (isMethod(declaration)) {
        checker.methods.resolve(declaration);
      } else if (symbol(declaration, 0) instanceof Symbol.TypeName name) {
        checker.types.validated(name.type(), name.name());
      }
    }
    checker.declarations.finish();
    context.catchUp();
    if (!context.inLibrary) {
      declarations.forEach(this::body);
      checker.imports.checkAllUsed();
      if (!byName.containsKey("main")) {
        throw context.error(file, "function main is undeclared in the main package");
      }
    }
    return context.found.complete(
        checker.imports.units(),
        new InitializationOrder(context, declarations, this::body).initializers(),
        context.inLibrary ? this::libraryBody : function -> {});
  }

  private void libraryBody(FunctionDeclaration function) {
    synchronized (Library.LOCK) {
      declarations.stream()
          .filter(it -> it.node.site().id() == function.site().id())
          .forEach(this::body);
    }
  }

  private static boolean isMethod(Global declaration) {
    return declaration.node instanceof FunctionDeclaration it && it.receiver() != null;
  }

  Map<String, Symbol> exported() {
    Map<String, Symbol> members = new HashMap<>();
    byName.forEach(
        (name, entry) -> {
          if (Names.isExported(name)) {
            members.put(name, symbol(entry.declaration(), entry.position()));
          }
        });
    return members;
  }

  /** The declaration of a package-level name, which this does not check. */
  @Nullable Global declaration(Name name) {
    Entry entry = byName.get(name.text());
    return entry == null ? null : entry.declaration();
  }

  /** Notes that the declaration under way depends on another. */
  void mention(Global other) {
    if (context.declaration != null && !context.inDirective) {
      context.declaration.mentions.add(other);
    }
  }

  /** What a package-level name means. Its declaration is checked when it is first needed. */
  @Nullable Symbol find(Name name) {
    Entry entry = byName.get(name.text());
    if (entry == null) {
      return null;
    }
    mention(entry.declaration());
    return symbol(entry.declaration(), entry.position());
  }

  private void collect(TopLevel node) {
    if (node instanceof FunctionDeclaration function) {
      add(
          node,
          function.receiver() == null ? List.of(function.name()) : List.of(),
          Context.NO_IOTA);
    } else if (node instanceof TypeSpec type) {
      add(node, List.of(type.name()), Context.NO_IOTA);
    } else if (node instanceof Var line) {
      collectVariables(line);
    } else if (node instanceof Group group && group.keyword() != Group.Keyword.CONST) {
      group.members().forEach(this::collect);
    } else {
      collectConstants(node instanceof Group group ? group.members() : List.of((Const) node));
    }
  }

  /** In {@code a, b = x, y} each name depends on its own value alone. */
  private void collectVariables(Var line) {
    if (line.names().size() != line.values().size()) {
      add(line, line.names(), Context.NO_IOTA);
      return;
    }
    for (int i = 0; i < line.names().size(); i++) {
      List<Name> name = List.of(line.names().get(i));
      add(
          new Var(line.site(), name, line.type(), List.of(line.values().get(i))),
          name,
          Context.NO_IOTA);
    }
  }

  private void collectConstants(List<Declaration> written) {
    int iota = 0;
    for (Const line : checker.constants.lines(written)) {
      for (int i = 0; i < line.names().size(); i++) {
        List<Name> name = List.of(line.names().get(i));
        add(new Const(line.site(), name, line.type(), List.of(line.values().get(i))), name, iota);
      }
      iota++;
    }
  }

  private void add(TopLevel node, List<Name> names, int iota) {
    Global declaration = new Global(node, names, iota);
    declarations.add(declaration);
    for (int i = 0; i < names.size(); i++) {
      Name name = names.get(i);
      if (isEntry(name) && !(node instanceof FunctionDeclaration)) {
        throw context.error(name, "cannot declare %s: it must be a function", name);
      }
      boolean visible = !name.isBlank() && !name.text().equals("init");
      if (visible
          && (byName.put(name.text(), new Entry(declaration, i)) != null
              || checker.imports.declares(name))) {
        throw context.error(name, "%s redeclared in this block", name);
      }
    }
  }

  private static boolean isEntry(Name name) {
    return name.text().equals("main") || name.text().equals("init");
  }

  private Symbol symbol(Global declaration, int position) {
    if (declaration.symbols.isEmpty()) {
      if (declaration.started) {
        Name name = declaration.names.get(position);
        throw context.error(name, "invalid cycle: %s refers to itself", name);
      }
      declaration.started = true;
      context.within(declaration, () -> declaration.symbols = resolve(declaration));
      for (Symbol.Declared symbol : declaration.symbols) {
        if (!symbol.name().isBlank()) {
          context.found.means(symbol.name(), symbol);
        }
      }
    }
    return declaration.symbols.get(position);
  }

  private List<Symbol.Declared> resolve(Global declaration) {
    TopLevel node = declaration.node;
    if (node instanceof FunctionDeclaration function) {
      return List.of(checker.functions.declare(declaration, function));
    }
    if (node instanceof TypeSpec spec) {
      return List.of(checker.declarations.global(declaration, spec));
    }
    valueDepth++;
    List<Symbol.Declared> values =
        node instanceof Var line
            ? variables(line)
            : checker.constants.constants((Const) node, true);
    valueDepth--;
    return values;
  }

  private List<Symbol.Declared> variables(Var line) {
    List<Symbol.Declared> symbols = new ArrayList<>(1);
    for (Type type : checker.assignments.variables(line)) {
      Name name = line.names().get(symbols.size());
      if (context.measured((double) new Layout(context.word).size(type)) > LARGEST_VARIABLE) {
        throw context.error(name, "the variable %s is too large", name);
      }
      symbols.add(new Symbol.Var(name, true, type));
    }
    return symbols;
  }

  private void body(Global declaration) {
    if (declaration.node instanceof FunctionDeclaration function && !declaration.bodyChecked) {
      declaration.bodyChecked = true;
      // What only the signature mentions need not be initialised before a call.
      declaration.mentions.clear();
      context.declaration = declaration;
      checker.functions.body(declaration, function);
      context.catchUp();
    }
  }
}
