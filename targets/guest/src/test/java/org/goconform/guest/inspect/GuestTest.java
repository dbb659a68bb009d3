package org.goconform.guest.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.guest.images.Fixtures.program;
import static org.goconform.guest.images.Fixtures.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.guest.images.Fixtures;
import org.goconform.sh4.Coverage;
import org.goconform.sh4.Image;
import org.goconform.spec.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What both kinds of guest tell of a user's archive. */
class GuestTest {
  @TempDir Path folder;

  private static Guest open(String kind, Path archive) {
    Fixtures.tool("sh-elf-gccgo");
    return (Guest) Targets.discover(Config.NONE).open(kind + ":" + archive);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sh4", "sh4-gccgo"})
  void aCrashShowsItsInstructionAndItsInlinedFunctionsByLine(String kind) throws IOException {
    String code =
        """
        static inline void poke(volatile int *at) {
          *at = 0;
        }
        void replacement(void) {
          poke((int *)0x40000000);
          abort();
        }
        """;
    Guest guest = open(kind, Fixtures.replacing(folder, "runtime.growslice", code));

    List<String> report = run(guest, "println(append([]int{1}, 2)[1])").detail().lines().toList();

    assertThat(report.get(0)).startsWith("write to unmapped").endsWith("[in poke at changed.c:2]");
    assertThat(report.get(1)).matches("  > .* mov.l r\\d+,@r\\d+");
    assertThat(report.subList(2, 4))
        .containsExactly(
            "  at poke (changed.c:2), inlined", "  at runtime.growslice (changed.c:5)");
  }

  @Test
  void aJumpOutOfMemoryShowsTheCallThatMadeIt() throws IOException {
    String code = "void (*volatile lost)(void);\nvoid replacement(void) {\nlost();\nabort();\n}";
    Guest guest = open("sh4", Fixtures.replacing(folder, "runtime.growslice", code));

    assertThat(run(guest, "_ = append([]int{1}, 2)").detail())
        .containsPattern("^jump to unmapped .*changed.c:3]\n  > .* jsr ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sh4", "sh4-gccgo"})
  void theCallsBehindAValueAreThoseBeforeItWasPrinted(String kind) throws IOException {
    Guest guest = open(kind, Fixtures.whole(folder));
    Program program =
        program(
            """
            var a, b, r = "a", "b", 'x'
            func main() {
            println(a < b, b < a)
            println(string(r))
            }""");

    assertThat(guest.callsBehind(program, 1, "true false\nx\n", 5))
        .singleElement()
        .asString()
        .matches("runtime.cmpstring\\(\"b\", \"a\"\\) = \\d+, the last of \\d \\[string.c:\\d+]");
    assertThat(guest.callsBehind(program, 1, "another run's output", 5)).isEmpty();
  }

  @Test
  void aTraceOfACompiledProgramGoesOnThroughAPanic() throws IOException {
    Guest guest = open("sh4-gccgo", Fixtures.whole(folder));
    Program program =
        program(
            "var n = -1\nfunc main() {\ndefer func() { recover() }()\nprintln(make([]int8, n)[0])\n}");
    List<String> lines = new ArrayList<>();

    guest.trace(program, 1, lines::add);

    assertThat(String.join("\n", lines))
        .containsSubsequence(
            "runtime.deferprocStack(",
            " panics: ",
            "runtime.gorecover() = runtime.Error(",
            "runtime.deferreturn(");
    assertThat(Image.of(guest.elf(program)).find("main.main")).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sh4", "sh4-gccgo"})
  void coverageCountsMembersThatNoImageLinksAndAssemblyWithoutSizes(String kind)
      throws IOException {
    String code = "__asm__(\".text; .align 2; .global _replacement; _replacement: rts; nop\");";
    Guest guest = open(kind, Fixtures.replacing(folder, "runtime.spare", code));

    run(guest, "println(append([]int{1}, 2)[1])");

    assertThat(guest.cover().byFunction()).contains(new Coverage.Reach("runtime.spare", 0, 2));
    assertThat(guest.cover().neverCalled())
        .contains("runtime.spare", "runtime.mapclear")
        .doesNotContain("runtime.growslice", "runtime.writeBarrier");
  }
}
