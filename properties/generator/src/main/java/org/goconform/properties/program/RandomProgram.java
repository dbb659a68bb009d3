package org.goconform.properties.program;

import java.util.Set;
import java.util.function.Consumer;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.print.Printer;
import org.jspecify.annotations.Nullable;

/**
 * A program by one {@link Recipe}, as a {@code @ForAll} parameter. It is written when it is first
 * asked for, since jqwik draws on one thread at a time and properties run on many.
 */
public final class RandomProgram {
  private record Written(String source, Set<Situation> situations) {}

  private final Consumer<Draft> recipe;
  private final long seed;
  private @Nullable Written written;

  RandomProgram(Consumer<Draft> recipe, long seed) {
    this.recipe = recipe;
    this.seed = seed;
  }

  public String source() {
    return written().source();
  }

  public boolean has(Situation situation) {
    return written().situations().contains(situation);
  }

  private Written written() {
    if (written == null) {
      Draft draft = new Draft(new Dice(seed));
      recipe.accept(draft);
      written = new Written(Printer.print(draft.file()), draft.situations);
    }
    return written;
  }

  @Override
  public String toString() {
    return source();
  }
}
