package org.goconform.broken;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.guest.images.Images;
import org.goconform.guest.images.Sh4Tools;
import org.goconform.runner.examine.Deadline;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Target;
import org.goconform.toolchains.process.Command;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The programs that a check gives an archive by default find faults that libgodc had after all its
 * others were mended. The faults are in {@code faults.c}.
 */
class BrokenArchiveTest {
  private static final long SEED = 1;

  /**
   * Runs a rule's programs on a runtime with one fault.
   *
   * @param replaced each member of the archive with its entry point that the fault replaces
   * @param part to save time, only the programs with this text are run
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TABLE_IS_OFF_BY_ONE                 | interface:runtime.assertitab                    | sh4       | interface.dispatch       | held.(I)
          CONVERTED_BYTES_ARE_SCANNED         | string:runtime.stringtoslicebyte collect:runtime.GC | sh4   | gc.data.not-a-pointer    | []byte(
          RESULTS_ARE_NOT_READ_AGAIN          | defer:runtime.deferreturn                       | sh4-gccgo | defer.results            | (r int)
          A_FAILED_ASSERTION_ABORTS           | interface:runtime.panicdottype                  | sh4-gccgo | defer.on-panic           | x.(int)
          A_GENERAL_STORE_NEVER_COLLECTS      | map:runtime.mapassign collect:runtime.GC        | sh4-gccgo | gc.reuse.every-operation | map[float64]
          A_LITERAL_CUTS_LARGE_ELEMENTS       | map_literal:__go_construct_map                  | sh4-gccgo | literal.map-entries      | ][33]int32{
          A_POINTER_IS_COMPARED_BY_ITS_TARGET | interface:runtime.efacevaleq                    | sh4-gccgo | compare.interfaces       | &twins
          """)
  void generatedProgramsFindTheFault(
      String fault, String replaced, String kind, String id, String part, @TempDir Path folder)
      throws IOException {
    Path archive = archiveWith(fault, replaced, folder);
    SpecRule rule = Catalogue.bundled().get(id);
    Targets targets = Targets.discover(Config.NONE);
    try (Target broken = targets.open(kind + ":" + archive)) {
      Generator generator = new Generator(PropertyIndex.bundled(), SEED);
      int tries = generator.byDefault(rule, broken.info(), broken.isRepeatable());
      // The first is the chapter's example.
      List<Specimen> generated =
          generator.trials(rule, 0, tries).stream()
              .skip(1)
              .filter(trial -> trial.source().contains(part))
              .limit(8)
              .map(trial -> Specimen.generated(rule, trial))
              .toList();

      // A failure that the bundled runtime shares would have no verdict.
      assertThat(examine(broken, generated)).anyMatch(Examination::failed);
      if (broken.control().isEmpty()) {
        try (Target sound = targets.open(kind)) {
          assertThat(examine(sound, generated)).allMatch(seen -> seen.verdict() == Verdict.PASS);
        }
      }
    }
  }

  private static List<Examination> examine(Target target, List<Specimen> specimens) {
    return new Lane(target, SEED, Runnable::run, 1)
        .examine(specimens, new Lane.Account(Deadline.NEVER, new LongAdder()));
  }

  private static Path archiveWith(String fault, String replaced, Path folder) throws IOException {
    Path archive =
        Files.write(folder.resolve("broken.a"), Images.resource(Images.class, "libruntime.a"));
    Files.write(folder.resolve("faults.c"), Images.resource(BrokenArchiveTest.class, "faults.c"));
    run(folder, "gcc -ml -m4-single -O1 -funwind-tables -fno-builtin -D" + fault + " -c faults.c");
    run(folder, "ar rs broken.a faults.o");
    for (String each : replaced.split(" ", -1)) {
      String member = each.substring(0, each.indexOf(':')) + ".o";
      String symbol = each.substring(each.indexOf(':') + 1);
      run(folder, "ar x broken.a " + member);
      run(
          folder,
          "objcopy --redefine-sym=_%s=_sound.%s %s"
              .formatted(symbol, symbol.replace("runtime.", ""), member));
      run(folder, "ar rs broken.a " + member);
    }
    return archive;
  }

  private static void run(Path folder, String line) {
    List<String> words = List.of(line.split(" ", -1));
    Optional<Path> tool = Sh4Tools.find("sh-elf-" + words.get(0));
    assumeTrue(tool.isPresent(), "no sh-elf-" + words.get(0));
    Command.of(tool.orElseThrow()).and(words.subList(1, words.size())).in(folder).output();
  }
}
