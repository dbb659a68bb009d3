package org.goconform.bench.mutation;

import java.util.ArrayList;
import java.util.List;
import org.goconform.sh4.Image;
import org.goconform.sh4.cpu.Disassembler;

/** The runtime with one instruction changed. */
record Mutant(Site site, Mutation mutation, int original, int word) {
  static List<Mutant> all(List<Site> sites, Image image) {
    List<Mutant> mutants = new ArrayList<>();
    for (Site site : sites) {
      int original = image.word(site.address());
      for (Mutation mutation : Mutation.values()) {
        mutation
            .apply(original)
            .ifPresent(word -> mutants.add(new Mutant(site, mutation, original, word)));
      }
    }
    return mutants;
  }

  String name() {
    return site.name() + "/" + mutation.title();
  }

  String change() {
    return Disassembler.format(original, site.address())
        + " -> "
        + Disassembler.format(word, site.address());
  }
}
