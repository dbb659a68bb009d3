package org.goconform.runner.reduce;

import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Import;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.TopLevel;

/** Drops the top-level declarations and the imports that a program no longer needs. */
record Pruning(TypeInfo types) {
  /** The library calls these through its own interfaces. */
  private static final Set<String> CALLED_BY_THE_LIBRARY =
      Set.of(
          "Error",
          "String",
          "GoString",
          "Format",
          "Unwrap",
          "Is",
          "As",
          "Len",
          "Less",
          "Swap",
          "Write",
          "Push",
          "Pop");

  /** The file with only what {@code main} and the initialisation can reach. */
  SourceFile reachable(SourceFile file) {
    Set<String> mentioned = new HashSet<>(CALLED_BY_THE_LIBRARY);
    Set<TopLevel> reached = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int before = -1; before < reached.size(); ) {
      before = reached.size();
      for (TopLevel declaration : file.declarations()) {
        if (!reached.contains(declaration) && isNeeded(declaration, mentioned)) {
          reached.add(declaration);
          Trees.find(declaration, Name.class, this::mayBeTopLevel)
              .forEach(name -> mentioned.add(name.text()));
        }
      }
    }
    return file.withDeclarations(file.declarations().stream().filter(reached::contains).toList());
  }

  /** The file without the imports that nothing selects from, which Go refuses. */
  SourceFile withoutUnusedImports(SourceFile file) {
    if (file.imports().isEmpty()) {
      return file;
    }
    Set<String> qualifiers = new HashSet<>(Set.of("_", "."));
    for (Selector selector : file.find(Selector.class)) {
      if (selector.operand() instanceof Name name
          && (types.symbol(name) == null || types.symbol(name) instanceof Symbol.PackageName)) {
        qualifiers.add(name.text());
      }
    }
    List<Import> used =
        file.imports().stream().filter(each -> qualifiers.contains(Trees.qualifier(each))).toList();
    return new SourceFile(file.site(), file.packageName(), used, file.declarations());
  }

  private boolean isNeeded(TopLevel declaration, Set<String> mentioned) {
    if (declaration instanceof FunctionDeclaration function) {
      Field receiver = function.receiver();
      return function.isMain()
          || function.isInit()
          || (mentioned.contains(function.name().text())
              && (receiver == null || mentioned.contains(Trees.owner(receiver))));
    }
    if (declaration instanceof Group group) {
      return group.members().stream().anyMatch(member -> isNeeded(member, mentioned));
    }
    if (declaration instanceof Declaration.ValueSpec spec) {
      return spec.names().stream().anyMatch(name -> mentioned.contains(name.text()))
          || spec.values().stream().anyMatch(this::acts);
    }
    return mentioned.contains(((TypeSpec) declaration).name().text());
  }

  /** Whether an initialiser runs code of the program's own. */
  private boolean acts(Node value) {
    if (value instanceof Call call
        && !types.isType(call.function())
        && types.predeclared(call.function()) == null
        && Trees.packageOf(call.function(), types) == null) {
      return true;
    }
    return !(value instanceof FunctionLiteral) && value.parts().stream().anyMatch(this::acts);
  }

  private boolean mayBeTopLevel(Name name) {
    Symbol symbol = types.symbol(name);
    return !name.isBlank()
        && (symbol instanceof Symbol.Declared declared
            ? declared.isGlobal()
            : !(symbol instanceof Symbol.Member));
  }
}
