package org.goconform.properties.rules.methods;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Go;

/**
 * Structs {@code L1}, {@code L2} and so on, each of which embeds the one before. The first embeds
 * {@code T}.
 *
 * @param links from the inside out
 */
record Nest(List<Link> links) {
  /**
   * How one struct embeds the next.
   *
   * @param padding the type of a field before it, or empty for none
   */
  record Link(boolean byPointer, String padding) {}

  static Arbitrary<Nest> arbitrary() {
    Arbitrary<Link> link =
        Combinators.combine(
                Mixtures.oneIn(3), Arbitraries.of("", "", "byte", "int64", "string", "[20]int"))
            .as(Link::new);
    return Mixtures.lists(link, Numbers.between(1, 3)).map(Nest::new);
  }

  int depth() {
    return links.size();
  }

  boolean hasPointer() {
    return links.stream().anyMatch(Link::byPointer);
  }

  /** This, with a pointer at one level. */
  Nest withPointerAt(int level) {
    List<Link> changed = new ArrayList<>(links);
    changed.set(level, new Link(true, links.get(level).padding));
    return new Nest(changed);
  }

  /** The name of the outermost struct. */
  String type() {
    return name(depth());
  }

  /** The selectors that lead from the outermost struct to the type at a level; 0 is {@code T}. */
  String pathTo(int level) {
    return level == depth() ? "" : pathTo(level + 1) + "." + name(level);
  }

  /** The {@code T} in a variable, with nothing left out. */
  String core(String variable) {
    return links.get(0).byPointer ? "(*" + variable + pathTo(0) + ")" : variable + pathTo(0);
  }

  /** Declares the types, and a variable whose {@code T} has the value of a tag. */
  void declare(Script go, String variable, GoType core, int tag) {
    String value = go.use(core).typed(tag);
    for (int level = 0; level < depth(); level++) {
      Link link = links.get(level);
      go.declare(
          "type $1 struct {\n$2$3$4\n}",
          name(level + 1),
          link.padding.isEmpty() ? "" : "pad " + link.padding + "\n",
          link.byPointer ? "*" : "",
          name(level));
      if (link.byPointer) {
        value = level == 0 ? "&[]T{" + value + "}[0]" : "&" + value;
      }
      value = Go.text("$1{$2: $3}", name(level + 1), name(level), value);
    }
    go.let(variable, type(), value);
  }

  private static String name(int level) {
    return level == 0 ? "T" : "L" + level;
  }
}
