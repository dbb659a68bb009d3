package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.Unit;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Import;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceError;
import org.jspecify.annotations.Nullable;

/** The packages that the file imports, and the names that it takes from them. */
final class Imports {
  private record Imported(Import node, Symbol.PackageName symbol, Library.Exports exports) {}

  private final Context context;
  private final List<Imported> all = new ArrayList<>(0);
  private final Map<String, Imported> byName = new HashMap<>();
  private final List<Imported> dotted = new ArrayList<>(0);
  private final Set<Symbol> used = new HashSet<>();

  Imports(Context context) {
    this.context = context;
  }

  void add(Import node) {
    String path = node.path();
    if (!context.inLibrary) {
      context.uses(
          Library.importable(path)
              .orElseThrow(() -> context.outside(node, "the package \"%s\"", path)));
    }
    Library.Exports exports = Library.load(path, context.word);
    // Each word size has its own types of the library.
    context.found.dependsOnWordSize |= exports.unit() != null;
    Name name = node.name() != null ? node.name() : new Name(Site.NONE, exports.name());
    Imported imported = new Imported(node, new Symbol.PackageName(name, path), exports);
    all.add(imported);
    if (name.isBlank()) {
      used.add(imported.symbol());
    } else if (name.text().equals(".")) {
      exports.members().keySet().stream().sorted().forEach(member -> claim(member, imported));
      dotted.add(imported);
    } else if (name.text().equals("init")) {
      throw context.error(node, "cannot import package as init: it must be a function");
    } else {
      claim(name.text(), imported);
      if (node.name() != null) {
        context.found.means(name, imported.symbol());
      }
    }
  }

  private void claim(String name, Imported imported) {
    if (byName.put(name, imported) != null) {
      throw context.error(imported.node(), "%s redeclared in this block", name);
    }
  }

  boolean declares(Name name) {
    return byName.containsKey(name.text());
  }

  /** The package of this name, or the member that an import with a dot brings. */
  @Nullable Symbol find(Name name) {
    Imported imported = byName.get(name.text());
    if (imported == null) {
      return null;
    }
    if (!context.inDirective) {
      used.add(imported.symbol());
    }
    return imported.symbol().name().text().equals(".")
        ? member(imported.symbol(), name)
        : imported.symbol();
  }

  Symbol member(Symbol.PackageName from, Name name) {
    Symbol symbol = Library.load(from.path(), context.word).members().get(name.text());
    if (symbol == null) {
      throw Names.isExported(name.text()) && !from.path().equals(Library.UNSAFE)
          ? context.outside(name, "%s.%s", from.path(), name)
          : context.error(name, "undefined: %s.%s", from, name);
    }
    Library.addition(from.path(), name.text()).ifPresent(context::uses);
    return context.found.means(name, symbol);
  }

  /** The error for a name that nothing declares. The library has only a part of each package. */
  SourceError undefined(Name name) {
    for (Imported imported : dotted) {
      if (imported.exports().unit() != null && Names.isExported(name.text())) {
        return context.outside(name, "%s.%s", imported.symbol().path(), name);
      }
    }
    return context.error(name, "undefined: %s", name);
  }

  void checkAllUsed() {
    for (Imported imported : all) {
      if (!used.contains(imported.symbol())) {
        throw context.error(
            imported.node(), "\"%s\" imported and not used", imported.node().path());
      }
    }
  }

  List<Unit> units() {
    Map<String, Unit> units = new LinkedHashMap<>();
    for (Imported imported : all) {
      Unit unit = imported.exports().unit();
      if (unit != null) {
        units.put(unit.path(), unit);
      }
    }
    return List.copyOf(units.values());
  }
}
