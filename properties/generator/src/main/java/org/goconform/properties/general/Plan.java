package org.goconform.properties.general;

import static org.goconform.spec.syntax.Build.declareFunction;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.signature;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TopLevel;

/** Lays out a whole program: its globals, its functions, and a {@code main} that calls those. */
final class Plan {
  private static final List<String> PACKAGES =
      List.of("math", "math/bits", "runtime", "sync/atomic", "unsafe");

  private final Sketch sketch;
  private final Dice dice;

  Plan(Dice dice, Variety variety) {
    this.dice = dice;
    sketch = new Sketch(dice, variety);
  }

  SourceFile write() {
    Block main = sketch.theme.hasKernels() ? new Kernels(sketch).write() : functions();
    List<TopLevel> declarations =
        new ArrayList<>(
            sketch.theme == Theme.GLOBALS && dice.flip()
                ? dice.shuffled(sketch.declarations)
                : sketch.declarations);
    declarations.add(declareFunction(false, name("main"), signature(List.of()), main));
    Set<String> mentioned = mentioned(declarations);
    declarations.removeIf(
        each ->
            isOptional(each) && !mentioned.contains(((FunctionDeclaration) each).name().text()));
    return new SourceFile(
        Site.NONE,
        "main",
        PACKAGES.stream()
            .filter(path -> mentioned.contains(path.substring(path.indexOf('/') + 1)))
            .map(Build::importing)
            .toList(),
        declarations);
  }

  private Block functions() {
    Swarm.choose(sketch);
    Variety variety = sketch.variety;
    Theme theme = sketch.theme;
    new Globals(sketch).write();
    if (variety == Variety.METHODS || (variety.has(Feature.GENERICS) && dice.oneIn(4))) {
      Methods.family(sketch);
    }
    for (int i = dice.below(theme == Theme.CALLS || theme == Theme.ORDER ? 4 : 2); i > 0; i--) {
      if (dice.oneIn(5)) {
        sketch.routines.recursive();
      } else {
        sketch.routines.declare(dice.below(3));
      }
    }
    int size = dice.pick(1, 1, 1, 2, 2, 2, 3, 3, 5, 8);
    int count =
        theme == Theme.GLOBALS || variety == Variety.VARIANTS
            ? 1
            : size < 3 ? dice.between(1, 5) : dice.between(1, 2);
    return new Driver(sketch).write(dice.several(count, () -> sketch.routines.declare(size)));
  }

  /** The names in all that can run. A function that nothing mentions would only cost a compile. */
  private static Set<String> mentioned(List<TopLevel> declarations) {
    Map<String, TopLevel> unseen = new HashMap<>();
    Deque<TopLevel> pending = new ArrayDeque<>();
    for (TopLevel each : declarations) {
      if (isOptional(each)) {
        unseen.put(((FunctionDeclaration) each).name().text(), each);
      } else {
        pending.add(each);
      }
    }
    Set<String> names = new HashSet<>();
    while (!pending.isEmpty()) {
      for (Name name : pending.remove().find(Name.class)) {
        if (names.add(name.text()) && unseen.containsKey(name.text())) {
          pending.add(unseen.get(name.text()));
        }
      }
    }
    return names;
  }

  private static boolean isOptional(TopLevel declaration) {
    return declaration instanceof FunctionDeclaration function
        && function.receiver() == null
        && !List.of("main", "init").contains(function.name().text());
  }
}
