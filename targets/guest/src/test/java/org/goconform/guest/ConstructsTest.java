package org.goconform.guest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.guest.images.Fixtures;
import org.goconform.guest.images.Images;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.sh4.Image;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Methods, channels and package unsafe on the board. Each case's output is what gc printed. */
class ConstructsTest {
  private static final Path CASES = Path.of("src/test/resources/cases/constructs");
  private static final List<String> NAMES =
      List.of("methods", "channels", "pointers", "recover-through-wrappers");

  private static final String RECOVERED =
      """
      defer func() {
        e, ok := recover().(error)
        n, isInt := any(1).(int)
        _, isError := any(1).(error)
        println(ok, e == e, len(e.Error()) > 0, n, isInt, isError)
      }()
      var s []int
      s[0]++""";

  @TempDir Path folder;

  private static Program program(String name) throws IOException {
    return Program.parse(name + ".go", Files.readString(CASES.resolve(name + ".go")));
  }

  private static Transcript wanted(String name) throws IOException {
    return new Transcript(Files.readString(CASES.resolve(name + ".out")), Ending.RETURNED, "");
  }

  private static Transcript run(Target target, String name) throws IOException {
    return target.run(List.of(program(name)), 1).get(0);
  }

  private Target open(String name) {
    Fixtures.tool(name.startsWith("sh4-gccgo") ? "sh-elf-gccgo" : "sh-elf-ld");
    return Targets.discover(Config.in(folder)).open(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-O0", "-O2"})
  void compiledProgramsPrintWhatGcDoes(String level) throws IOException {
    Files.writeString(
        folder.resolve(Config.FILE_NAME),
        "[targets.sh4-gccgo-mine]\nkind = 'sh4-gccgo'\nflags = ['%s']\n".formatted(level));
    List<Program> programs = new ArrayList<>();
    List<Transcript> wanted = new ArrayList<>();
    for (String name : NAMES) {
      programs.add(program(name));
      wanted.add(wanted(name));
    }

    assertThat(open("sh4-gccgo-mine").run(programs, 1)).containsExactlyElementsOf(wanted);
  }

  @ParameterizedTest
  @CsvSource({
    "methods, requireitab assertitab ifaceT2Ip ifaceE2E2 ifaceI2E2 ifaceE2I2 ifaceI2I2",
    "methods, ifaceE2T2 ifaceI2T2 ifaceE2T2P ifaceI2T2P ifaceeq interhash",
    "channels, makechan makechan64 chansend1 chanrecv2 selectnbsend selectnbrecv closechan",
    "pointers, unsafeslice unsafeslice64"
  })
  void anEntryPointThatDoesNothingChangesWhatTheDriverPrints(String name, String entryPoints)
      throws IOException {
    Image image = Image.of(Images.bundled());
    for (String entryPoint : entryPoints.split(" ", -1)) {
      int[] calls = {0};
      Supplier<Sh4Machine> broken =
          () -> {
            Sh4Machine machine = new Sh4Machine(image);
            // A hash has to differ from call to call to do harm.
            machine.hook(
                image.address("runtime." + entryPoint),
                (a, b, c, d) -> entryPoint.endsWith("hash") ? calls[0]++ << 24 : 0);
            return machine;
          };

      assertThat(run(new GuestTarget("broken", "test", Profiles.LIBGODC, broken), name))
          .as(entryPoint)
          .isNotEqualTo(wanted(name));
    }
  }

  @Test
  void aTableInTheWrongOrderIsSeen() throws IOException {
    String backwards =
        """
        void **replacement(void *interface, void ***type) {
          static void *table[3];
          void **methods = type[7][2];
          table[0] = type, table[1] = methods[9], table[2] = methods[4];
          return table;
        }""";
    String source =
        """
        type T int
        func (T) A() { println("A") }
        func (T) B() { println("B") }
        func main() { any(T(1)).(interface{ A(); B() }).A() }""";

    Target target = open("sh4:" + Fixtures.replacing(folder, "runtime.assertitab", backwards));

    assertThat(Fixtures.run(target, source).detail())
        .isEqualTo("a method table holds the wrong method [T.B for A]");
  }

  @ParameterizedTest
  @CsvSource({
    "sh4, runtime.assertitab, METHODS, methods",
    "sh4, runtime.closechan, CHANNELS, channels",
    "sh4, runtime.unsafeslice, UNSAFE_SLICE, pointers",
    "sh4-gccgo, runtime.selectgo, CHANNELS, channels"
  })
  void anArchiveWithoutAnExtensionSkipsWhatNeedsIt(
      String kind, String symbol, Feature feature, String name) throws IOException {
    Target target = open(kind + ":" + Fixtures.without(folder, symbol, "runtime.ifaceE2T2P"));

    Transcript needy = run(target, name);

    assertThat(target.info().lacking(feature).orElseThrow())
        .endsWith("the runtime lacks " + symbol);
    assertThat(needy.ending()).isEqualTo(Ending.NOT_RUN);
    assertThat(needy.detail()).contains(symbol);
    assertThat(Fixtures.run(target, RECOVERED).output()).isEqualTo("true true true 1 true false\n");
  }

  @Test
  void theHostMatchesTypesForAnArchiveWithoutTheCheckedAssertions() throws IOException {
    Path archive =
        Fixtures.without(folder, "runtime.ifaceE2T2", "runtime.ifaceI2T2P", "runtime.ifaceI2E2");

    assertThat(run(open("sh4:" + archive), "methods")).isEqualTo(wanted("methods"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sh4", "sh4-gccgo"})
  void theOneThreadDeadlocksWhereItWouldWait(String name) {
    Target target = open(name);
    List<Program> programs =
        Stream.of(
                "c <- 1; c <- 2",
                "<-c",
                "c = nil; c <- 1",
                "select { case <-c: case <-c: }",
                "select {}")
            .map(waits -> Fixtures.program("c := make(chan int, 1)\nprintln(len(c))\n" + waits))
            .toList();

    assertThat(target.run(programs, 1))
        .extracting(it -> it.output() + it.ending())
        .containsOnly("0\n" + Ending.DEADLOCKED);
    assertThat(target.info().lacking(Feature.GOROUTINES).orElseThrow()).contains("one thread");
  }

  @Test
  void onlyTheDriverHasTheLibraryAndGenerics() {
    String source =
        """
        import ("errors"; "fmt"; "slices")
        func main() {
          s := []string{"b", "a"}
          slices.Sort(s)
          fmt.Println(s, map[int]error{1: errors.New("e")})
        }""";

    assertThat(Fixtures.run(open("sh4"), source).output()).isEqualTo("[a b] map[1:e]\n");
    assertThat(open("sh4-gccgo").info().lacking(Feature.FMT).orElseThrow())
        .contains("no standard library");
    assertThat(open("sh4-gccgo").info().lacking(Feature.GENERICS)).isPresent();
  }

  @Test
  void theOneThreadCanUseLocks() {
    String source =
        """
        import "sync"
        func main() {
          var lock sync.Mutex
          var group sync.WaitGroup
          lock.Lock()
          println(lock.TryLock())
          lock.Unlock()
          group.Add(2)
          group.Done()
          group.Done()
          group.Wait()
          println(lock.TryLock())
          lock.Lock()
        }""";

    Transcript transcript = Fixtures.run(open("sh4"), source);

    assertThat(transcript.output()).isEqualTo("false\ntrue\n");
    assertThat(transcript.ending()).isEqualTo(Ending.DEADLOCKED);
  }

  @Test
  void aValueThatHasLeftAChannelIsCollected() {
    String source =
        """
        var before, held, after int
        c := make(chan []byte, 2)
        //goconform:measure before = live()
        c <- make([]byte, 100000)
        //goconform:measure held = live()
        <-c
        //goconform:measure after = live()
        println(held-before >= 100000, after-before, len(c))""";

    assertThat(Fixtures.run(open("sh4"), source).output()).isEqualTo("true 0 0\n");
  }

  @Test
  void theTraceNamesInterfacesAndChannels() throws IOException {
    List<String> lines = new ArrayList<>();
    GuestTarget target = (GuestTarget) open("sh4");

    target.trace(program("methods"), 1, lines::add);
    target.trace(program("channels"), 1, lines::add);

    assertThat(lines)
        .anyMatch(
            line -> line.startsWith("runtime.requireitab(interface{Name() string}, *Square) = 0x"))
        .anyMatch(
            line -> line.matches("runtime.ifaceI2T2\\(Table, Table\\(0x\\w+\\), 0x\\w+\\) = true"))
        .anyMatch(line -> line.startsWith("runtime.makechan(chan int32, 3) = 0x"))
        .contains("runtime.closechan(nil) panics: close of nil channel");
  }
}
