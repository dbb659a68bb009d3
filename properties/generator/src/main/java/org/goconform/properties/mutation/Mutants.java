package org.goconform.properties.mutation;

import java.util.Random;
import java.util.Set;
import org.goconform.properties.generators.Guide;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.types.WordSize;

/** Valid programs that end, a few changes away from a given one. */
public final class Mutants {
  private static final int MOST_CHANGES = 6;
  private static final int ATTEMPTS = 24;

  private Mutants() {}

  /** A mutant, which runs wherever the original does; or that itself if none is found. */
  public static String of(Program original, long seed) {
    Random random = new Random(seed);
    Set<Feature> allowed = original.types(Guide.WORD).features();
    boolean fitsBoth = original.fits(WordSize.BITS_32);
    Program program = original;
    for (int wanted = 1 + random.nextInt(MOST_CHANGES), attempt = 0;
        wanted > 0 && attempt < ATTEMPTS;
        attempt++) {
      SourceFile changed =
          new Mutator(program.syntax(), program.types(Guide.WORD), random).mutant();
      try {
        Program mutant = Program.of(original.name(), changed);
        if (allowed.containsAll(mutant.types(Guide.WORD).features())
            && (!fitsBoth || mutant.fits(WordSize.BITS_32))
            && Guide.run(mutant).ending().isOrderly()) {
          program = mutant;
          wanted--;
        }
      } catch (CannotRun invalid) {
        // Most changes break a rule of Go, and the next attempt makes another.
      }
    }
    return program.source();
  }
}
