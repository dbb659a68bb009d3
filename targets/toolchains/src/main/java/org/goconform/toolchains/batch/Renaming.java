package org.goconform.toolchains.batch;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.syntax.TypeLiteral.Struct;

/** Which names of a file get a suffix: those of its top level, and the fields that embed them. */
final class Renaming {
  private final TypeInfo types;
  private final Set<Symbol> renamed;
  private final Set<String> embedded = new HashSet<>();
  private final Set<String> kept = new HashSet<>();

  /**
   * Plans for one file.
   *
   * @param keepsTypes whether its types must keep their names, which they also do where a field
   *     that embeds one shares its name with something else
   */
  Renaming(SourceFile file, TypeInfo types, boolean keepsTypes) {
    this.types = types;
    renamed =
        file.declarations().stream()
            .flatMap(Renaming::declared)
            .map(types::symbol)
            .filter(Objects::nonNull)
            .collect(Collectors.toCollection(HashSet::new));
    if (types.features().contains(Feature.EMBEDDING)) {
      file.find(Struct.class).stream()
          .flatMap(struct -> struct.fields().stream())
          .filter(field -> field.names().isEmpty())
          .map(field -> field.type().find(Name.class).get(0))
          .filter(this::changes)
          .forEach(name -> embedded.add(name.text()));
    }
    if (keepsTypes || (!embedded.isEmpty() && file.contains(this::isNamesake))) {
      embedded.clear();
      renamed.removeIf(symbol -> symbol instanceof Symbol.TypeName && keep(symbol));
    }
  }

  /** The names of the top level that stay as they are. */
  Set<String> kept() {
    return kept;
  }

  boolean changes(Name name) {
    Symbol symbol = types.symbol(name);
    return symbol instanceof Symbol.Member field
        ? embedded.contains(name.text()) && field.struct().fields().get(field.position()).embedded()
        : renamed.contains(symbol);
  }

  private boolean keep(Symbol type) {
    kept.add(type.toString());
    return true;
  }

  /** Names decide which field or method hides another, and which structs are identical. */
  private boolean isNamesake(Node node) {
    return node instanceof Name name && embedded.contains(name.text()) && !changes(name);
  }

  private static Stream<Name> declared(TopLevel declaration) {
    return declaration.match(
        function -> function.receiver() == null ? Stream.of(function.name()) : Stream.empty(),
        other -> {
          if (other instanceof Declaration.Group group) {
            return group.members().stream().flatMap(Renaming::declared);
          }
          return other instanceof Declaration.TypeSpec type
              ? Stream.of(type.name())
              : ((Declaration.ValueSpec) other).names().stream();
        });
  }
}
