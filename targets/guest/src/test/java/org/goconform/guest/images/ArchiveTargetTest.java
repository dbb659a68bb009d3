package org.goconform.guest.images;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goconform.guest.images.Fixtures.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.goconform.guest.GuestTarget;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.sh4.Image;
import org.goconform.spec.CannotRun;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTargetTest {
  private static final String APPEND = "println(append([]int{1}, 2)[1])";
  private static final String MAP = "m := map[string]int{}\nm[\"a\"] = 3\nprintln(m[\"a\"])";

  @TempDir Path folder;

  @BeforeEach
  void needsTheLinker() {
    Fixtures.tool("sh-elf-ld");
  }

  private Target open(Path archive, Optional<Gccgo> gccgo) {
    LinkCache cache = new LinkCache(folder.resolve("cache"));
    Image image = Image.of(new ArchiveLinker(RuntimeArchive.read(archive), gccgo).link(cache));
    return new GuestTarget("test", "test", Profiles.LIBGODC, () -> new Sh4Machine(image));
  }

  private Target open(Path archive) {
    return open(archive, Optional.empty());
  }

  @Test
  void aWholeArchiveOffersWhatTheBundledImageDoes() throws IOException {
    Target target = open(Fixtures.whole(folder));

    assertThat(run(target, APPEND + "\n" + MAP).output()).isEqualTo("2\n3\n");
    assertThat(target.info().capabilities()).contains(Capability.RECOVER, Capability.HEAP);
  }

  @Test
  void theUsersCompilerCanRebuildTheDriver() throws IOException {
    Fixtures.tool("sh-elf-gccgo");

    Target target = open(Fixtures.whole(folder), Optional.of(Gccgo.usual()));

    assertThat(run(target, APPEND + "\n" + MAP).output()).isEqualTo("2\n3\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"runtime.mapassign__faststr", "runtime.strhash..f"})
  void aMissingSymbolFailsOnlyTheProgramsThatReachIt(String symbol) throws IOException {
    Target target = open(Fixtures.without(folder, symbol));

    Transcript needy = run(target, MAP);

    assertThat(needy.ending()).isEqualTo(Ending.CRASHED);
    assertThat(needy.detail()).startsWith("the runtime lacks " + symbol);
    assertThat(run(target, APPEND).output()).isEqualTo("2\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for (;;); | TIMED_OUT | budget
          int *volatile odd = (int *)0x8C400001; *odd = 0; | CRASHED | 0x8c400001
          dbglog(1, "fatal error: %s %d", "bad span", -7); arch_exit(); | CRASHED | fatal error: bad span -7
          __assert_func("slice.c", 12, "grow", "n > 0"); | CRASHED | n > 0, in grow at slice.c:12
          if (!malloc(15 << 20)) printf("out of memory"); abort(); | OUT_OF_MEMORY | out of memory
          """)
  void aBrokenFunctionIsAnEndingWithItsMessageAndName(String body, Ending ending, String said)
      throws IOException {
    String code = "void replacement(void) { " + body + " __asm__(\"nop\"); }";
    Target target = open(Fixtures.replacing(folder, "runtime.growslice", code));

    Transcript broken = run(target, APPEND);

    assertThat(broken.ending()).isEqualTo(ending);
    assertThat(broken.detail()).contains(said, "runtime.growslice");
    assertThat(run(target, MAP).output()).isEqualTo("3\n");
  }

  @Test
  void constructorsRunAndThreadLocalVariablesWork() throws IOException {
    String code =
        """
        static volatile _Thread_local int set = 40, zero __attribute__((aligned(16)));
        __attribute__((constructor)) static void prepare(void) { zero += 2; }
        void replacement(void) { printf("sum %d", set + zero); abort(); }
        """;

    Target target = open(Fixtures.replacing(folder, "runtime.growslice", code));

    assertThat(run(target, APPEND).detail()).startsWith("sum 42");
  }

  /** Our compiler has only one float ABI, so these do by hand what the others would do. */
  @ParameterizedTest
  @CsvSource({"0, -m4-single-only", "1, -m4"})
  void anotherFloatAbiIsRefused(int word, String option) throws IOException {
    String code =
        "_Bool replacement(float *a, float *b) { return a[%1$d] == b[%1$d]; }".formatted(word);
    Path archive = Fixtures.replacing(folder, "runtime.f64equal..f", code);

    assertThatThrownBy(() -> open(archive))
        .isInstanceOf(CannotRun.class)
        .hasMessageContaining("has the float ABI of " + option + ",");
  }

  @Test
  void aLibraryOfSomethingElseIsRefused() throws IOException {
    Path archive = Fixtures.without(folder, "runtime_init");

    assertThatThrownBy(() -> open(archive))
        .isInstanceOf(CannotRun.class)
        .hasMessageContaining("is not a Go runtime");
  }
}
