package org.goconform.guest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.goconform.guest.images.Images;
import org.goconform.guest.inspect.RuntimeCoverage;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.sh4.Image;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuestTargetTest {
  private static final Image IMAGE = Image.of(Images.bundled());
  private static final GuestTarget SH4 = target(machine -> {});

  private static GuestTarget target(Consumer<Sh4Machine> sabotage) {
    return new GuestTarget(
        "sh4",
        "test",
        Profiles.LIBGODC,
        () -> {
          Sh4Machine machine = new Sh4Machine(IMAGE);
          sabotage.accept(machine);
          return machine;
        });
  }

  private static Program program(String source) {
    String body = source.contains("func main") ? source : "func main() {\n" + source + "\n}";
    return Program.parse("test.go", "package main\n" + body + "\n");
  }

  private static Transcript run(Target target, String source) {
    return target.run(List.of(program(source)), 1).get(0);
  }

  private static void assertPrints(String source, String output) {
    Transcript transcript = run(SH4, source);
    assertThat(transcript.detail()).isEmpty();
    assertThat(transcript.output()).isEqualTo(output + "\n");
  }

  @Test
  void programsFromBugReportsPrintTheRightOutput() throws IOException {

    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/cases"))) {
      List<Path> sources = files.filter(file -> file.toString().endsWith(".go")).toList();
      assertThat(sources).isNotEmpty();
      for (Path source : sources) {
        Program program = Program.parse(source.toString(), Files.readString(source));
        assertThat(SH4.run(List.of(program), 1).get(0).output())
            .as(source.toString())
            .isEqualTo(Files.readString(Path.of(source.toString().replaceAll("go$", "out"))));
      }
    }
  }

  /** Every operation on a type, with a collection, on the menu and off it. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          uint16 | 65535 | 1
          complex64 | 1 + 2i | 1 + 3i
          [7]byte | T{6: 1} | T{6: 2}
          [4]byte | T{3: 1} | T{0: 1}
          [2]float32 | T{1, 2} | T{2, 1}
          [1]*int | T{new(int)} | T{new(int)}
          [70]*int | T{69: new(int)} | T{69: new(int)}
          [400]int32 | T{399: 1} | T{399: 2}
          struct{ a, b int16 } | T{1, 2} | T{2, 1}
          struct{ a bool; s string; f float64 } | T{true, "a" + s, 1} | T{true, "b" + s, 1}
          struct{ x any; _ int8; p [2]struct{ s string; n uint8 } } | T{x: s} | T{x: len(s)}
          struct{ n int64; end [0]string } | T{n: 1 << 40} | T{n: 1 << 41}
          """)
  void everyOperationWorksOnAnyType(String type, String one, String other) {
    assertPrints(
        """
        type T %s
        var s = "x"
        func main() {
          var a, b T = %s, %s
          list := append([]T{a}, b, a)
          list = append(list[1:], list...)
          list = append(list[:len(list):len(list)], b)
          n := copy(list[1:], list)
          keys := map[T]T{a: b}
          keys[b] = a
          elements := map[string]T{s: a}
          var boxed any = a
          p := &list[2]
          //goconform:collect
          for i := 0; i < 50; i++ {
            _ = append([]T{b}, b)
          }
          delete(keys, b)
          _, ok := keys[b]
          for k, v := range keys {
            println(n, len(list), k == a, v == b, ok, *p == a, list[1] == b, a == b)
          }
          println(elements["x"] == a, elements[""] == *new(T), boxed == any(a), boxed.(T) == a, map[any]int{a: 1}[boxed])
        }"""
            .formatted(type, one, other),
        "5 6 true true false true true false\ntrue true true true 1");
  }

  @Test
  void typesOfOneShapeStayDistinctInInterfaces() {
    assertPrints(
        """
        type A int
        type B int
        m := map[any]int{A(1): 1, B(1): 2, 1: 3, int32(1): 4, uint(1): 5}
        println(len(m), any((*A)(nil)) == any((*B)(nil)), m[B(1)])""",
        "5 false 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "_ = s[n]",
        "_ = s[:n]",
        "_ = s[n:]",
        "_ = s[0:1:n]",
        "_ = a[n]",
        "_ = a[:n]",
        "_ = t[n]",
        "_ = t[:n]",
        "_ = make([]int, n)",
        "_ = make([]int, -n)"
      })
  void aBoundIsNotCutTo32Bits(String statement) {
    String source = "s, a, t, n := []int{1}, [1]int{}, \"x\", int64(1)<<32\n_, _, _ = s, a, t\n";

    assertThat(run(SH4, source + statement).ending()).isEqualTo(Ending.PANICKED);
  }

  @Test
  void aPanicInsideARangeLeavesTheRuntimeUsable() {
    assertPrints(
        """
        func try(m map[int]int) {
          defer func() { recover() }()
          for range "ab" {
            for k := range m {
              _ = []int{}[k]
            }
          }
        }
        func main() {
          m, n := map[int]int{1: 1, 2: 2}, 0
          for range m {
            for i := 0; i < 5000; i++ {
              try(m)
            }
            n++
          }
          println(n)
        }""",
        "2");
  }

  @Test
  void slotsSufficeForDeepRecursionAndManyClosures() {
    assertPrints(
        """
        func depth(s []int) int {
          if len(s) == 0 {
            return 0
          }
          return 1 + depth(s[1:])
        }
        func main() {
          var fs []func() int
          for i := 0; i < 20000; i++ {
            s := []int{i}
            fs = append(fs, func() int { return s[0] })
          }
          //goconform:collect
          println(depth(make([]int, 300)), fs[12345]())
        }""",
        "300 12345");
  }

  @Test
  void neitherATemporaryNorAVariableOutOfScopeKeepsAnythingAlive() {
    assertPrints(
        """
        func f(s []byte) int { return len(s) }
        func main() {
          var live int
          for i := 0; i < 3; i++ {
            s := make([]byte, 50000)
            _ = f(s) + f(make([]byte, 50000))
          }
          //goconform:measure live = live()
          println(live < 1000)
        }""",
        "true");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "var a [300000]int; println(a[0]) | [300000]int",
        "println(new([1 << 25]byte)[0]) | [33554432]uint8",
        "m := map[int][70000]byte{}; println(m[0][0]) | map[int][70000]uint8"
      })
  void aTypeBeyondTheDriverIsNamed(String source, String type) {
    Transcript transcript = run(SH4, source);

    assertThat(transcript.ending()).isEqualTo(Ending.NOT_RUN);
    assertThat(transcript.detail()).contains("the type " + type);
  }

  @Test
  void rangesNestedBeyondTheGuestsStackAreNoCrash() throws Exception {
    String source = "var m = map[int][257]int{0: {}}\nfunc main() {\nfor range m {\nmain()\n}\n}";
    FutureTask<Transcript> task = new FutureTask<>(() -> run(SH4, source));

    new Thread(null, task, "deep", 64 << 20).start();
    Transcript transcript = task.get();

    assertThat(transcript.ending()).isEqualTo(Ending.NOT_RUN);
    assertThat(transcript.detail()).contains("nested ranges");
  }

  @Test
  void exhaustingTheMemoryIsAnEndingAndTheNextProgramStartsAfresh() {
    Transcript transcript =
        run(SH4, "var all [][]byte\nfor {\nall = append(all, make([]byte, 50000))\n}");

    assertThat(transcript.ending()).isEqualTo(Ending.OUT_OF_MEMORY);
    assertPrints("println(len(make([]byte, 50000)))", "50000");
  }

  @Test
  void aFaultNamesTheFunctionAndItsCaller() {
    Target broken = target(machine -> patch(machine, "runtime.growslice", 0xFFFD));

    Transcript transcript = run(broken, "println(1)\n_ = append([]int{}, 1)");

    assertThat(transcript.ending()).isEqualTo(Ending.CRASHED);
    assertThat(transcript.output()).isEqualTo("1\n");
    assertThat(transcript.detail()).contains("runtime.growslice", "driver.Append", "fffd");
  }

  @Test
  void anEndlessLoopInTheRuntimeTimesOut() {
    // BRA to itself, and NOP.
    Target broken = target(machine -> patch(machine, "runtime.makemap__small", 0xAFFE, 0x0009));

    Transcript transcript = run(broken, "_ = map[int]int{}");

    assertThat(transcript.ending()).isEqualTo(Ending.TIMED_OUT);
    assertThat(transcript.detail()).contains("runtime.makemap__small");
  }

  @Test
  void theSeedFixesTheOrderOfARange() {
    List<Program> ranges =
        List.of(
            program(
                "m := map[int]int{}\nfor i := 0; i < 20; i++ {\nm[i] = i\n}\nfor k := range m {\nprintln(k)\n}"));

    assertThat(SH4.run(ranges, 5)).isEqualTo(SH4.run(ranges, 5)).isNotEqualTo(SH4.run(ranges, 6));
  }

  @Test
  void aTraceShowsArgumentsResultsAndPanics() {
    List<String> lines = new ArrayList<>();

    SH4.trace(
        program(
            "s := append([]int{1}, 2)\nm := map[string]int{}\nm[\"a\\n\"+string(rune(s[1]))] = 1\n_, _ = m[\"b\"]\n_ = s[len(s)]"),
        1,
        lines::add);

    assertThat(lines.stream().map(line -> line.replaceAll("0x\\p{XDigit}{8}", "P")))
        .containsExactly(
            "runtime.makeslice(int32, 1, 1) = P",
            "runtime.growslice(int32, P, 1, 1, 2) = {P len 2 cap 2}",
            "runtime.makemap__small() = P",
            "runtime.intstring(nil, 2) = \"\\x02\"",
            "runtime.concatstrings(nil, P, 2) = \"a\\x0a\\x02\"",
            "runtime.mapassign__faststr(map[string]int32, P, \"a\\x0a\\x02\") = P",
            "runtime.mapaccess2__faststr(map[string]int32, P, \"b\") = P, false",
            "runtime.goPanicIndex(2, 2) panics: index out of range");
  }

  @Test
  void aRangeThatTheRuntimeNeverEndsIsStoppedSoon() {
    // The next offset, in R1, is always 0.
    Target broken =
        target(
            machine ->
                machine
                    .board()
                    .hook(
                        IMAGE.address("runtime.decoderune"),
                        board -> {
                          board.setRegister(1, 0);
                          return 0;
                        }));

    Transcript transcript = run(broken, "for i := range \"\\u00e9\" {\nprintln(i)\n}");

    assertThat(transcript.ending()).isEqualTo(Ending.TIMED_OUT);
    assertThat(transcript.detail()).isEqualTo("a range over a string does not end");
  }

  @Test
  void coverageTellsWhatAProgramReachedOfTheRuntimeAlone() {
    GuestTarget target = target(machine -> {});
    RuntimeCoverage coverage = target.cover();

    run(target, "_ = append([]int{}, 1)");

    Map<String, Integer> reached = new HashMap<>();
    coverage.byFunction().forEach(reach -> reached.put(reach.function(), reach.reached()));
    assertThat(reached.get("runtime.growslice")).isPositive();
    assertThat(reached)
        .containsEntry("runtime.mapclear", 0)
        .as("what the driver's image leaves out")
        .containsEntry("runtime.deferreturn", 0)
        .doesNotContainKeys("memset", "driver.Len");
  }

  private static void patch(Sh4Machine machine, String function, int... instructions) {
    for (int i = 0; i < instructions.length; i++) {
      machine.board().write16(IMAGE.address(function) + 2 * i, instructions[i]);
    }
  }
}
