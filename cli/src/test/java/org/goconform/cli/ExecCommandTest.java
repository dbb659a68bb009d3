package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.goconform.guest.images.Images;
import org.goconform.guest.images.Sh4Tools;
import org.goconform.toolchains.process.Command;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExecCommandTest {
  private static final String PRELUDE =
      """
      package main
      import "unsafe"
      //extern exit
      func exit(status int32)
      //extern vid_set_mode
      func setMode()
      //extern thd_sleep
      func sleep(milliseconds int32)
      //go:linkname nanotime runtime.nanotime
      func nanotime() int64
      func at(address uintptr) *int32 { return (*int32)(unsafe.Pointer(address)) }
      func deeper(n int) int { return deeper(n+1) + 1 }
      var kept [][]byte
      var count int
      """;

  @TempDir Path folder;

  @BeforeEach
  void needsTheCompiler() {
    assumeTrue(Sh4Tools.find("sh-elf-gccgo").isPresent(), "needs sh-elf-gccgo");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Path program(String body) throws IOException {
    return write("my program.go", PRELUDE + "func main() {\n" + body + "\n}\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      exit(1)                                              | 1   |
      defer func() { recover() }(); *at(0) = 1             | 0   |
      panic("on purpose")                                  | 2   | my program.go:17
      *at(0) = 1                                           | 2   | write to unmapped address 0x00000000
      *at(0x8c300001) = 1                                  | 139 | CPU fault: unaligned 4-byte write
      *at(0x04000000) = 1                                  | 139 | CPU fault: write to unmapped
      deeper(0)                                            | 139 | stack overflow, past 512 KB
      for { kept = append(kept, make([]byte, 1<<20)) }     | 4   | out of memory
      for { count++ }                                      | 124 | budget of 100,000,000 instructions
      for count == 0 {}                                    | 124 | a loop that changes nothing
      *at(0xa05f8044) = 1                                  | 2   | needs video
      *at(0xa0702c00) = 1                                  | 2   | needs sound
      *at(0xa05f6910) = 1                                  | 2   | needs interrupts
      setMode()                                            | 2   | needs video, which the emulated board does not have: it uses vid_set_mode
      """)
  void eachEndingHasItsStatusAndReport(String body, int status, String report) throws IOException {
    Ran ran =
        Ran.goconform("exec", program("println(\"begun\")\n" + body), "--budget", 100_000_000)
            .exited(status);

    assertThat(ran.out()).startsWith("begun\n");
    if (report == null) {
      assertThat(ran.err()).isEmpty();
    } else {
      assertThat(ran.err()).contains(report);
    }
  }

  @Test
  void waitingForTheClockIsNoEndlessLoopAndItDoesNotWrap() throws IOException {
    Path file = program("sleep(400000); for nanotime() < 400.5e9 {}; println(nanotime() / 1e8)");

    assertThat(Ran.goconform("exec", file).exited(0).out()).isEqualTo("4005\n");
  }

  /** As libgodc's does, this main ends with arch_exit, which is also how a runtime gives up. */
  @Test
  void aProgramStartsThroughTheArchivesMainAndSoDoesItsSavedElfFile() throws IOException {
    write(
        "start.c",
        """
        int puts(const char *); void runtime_init(void), arch_exit(void), __go_init_main(void);
        void go_main(void) __asm__("_main.main");
        static const char *word;
        __attribute__((constructor)) static void early(void) { word = "own main"; }
        int main(void) { puts(word); runtime_init(); __go_init_main(); go_main(); arch_exit(); return 9; }
        """);
    Path archive =
        Files.write(folder.resolve("own.a"), Images.resource(Images.class, "libruntime.a"));
    tool("sh-elf-gcc", "-ml", "-m4-single", "-c", "start.c");
    tool("sh-elf-ar", "rs", "own.a", "start.o");
    Path elf = folder.resolve("saved.elf");
    Path first =
        write(
            "a.go",
            "package main\nfunc main() { println(twice(other)) }\n//extern twice\nfunc twice(int32) int32\n");
    Path second = write("b.go", "package main\nvar other int32 = 21\n");
    Path third = write("c.c", "int twice(int n) { return 2 * n; }\n");

    Ran built =
        Ran.goconform(
            "exec", first, second, third, "--target", "sh4-gccgo:" + archive, "--save-elf", elf);

    assertThat(built).isEqualTo(new Ran(0, "own main\n42\n", ""));
    assertThat(Ran.goconform("exec", elf)).isEqualTo(built);
  }

  @Test
  void aPackageIsFoundFromTheUsersFolderWhereARuntimesArchiveIsNoPackage() throws IOException {
    Files.write(folder.resolve("libruntime.a"), Images.resource(Images.class, "libruntime.a"));
    Path own = Files.createDirectory(folder.resolve("own"));
    write("own/sums.go", "package sums\nfunc Twice(n int) int { return 2 * n }\n");
    write("-main.go", "package main\nimport \"sums\"\nfunc main() { println(sums.Twice(4)) }\n");
    Command.of(Sh4Tools.find("sh-elf-gccgo").orElseThrow(), "-ml", "-m4-single", "-c", "sums.go")
        .in(own)
        .output();

    assertThat(
            Ran.of(Ran.process(folder, "exec", "--flag=-Iown", "--", "-main.go", "own/sums.o"))
                .exited(0)
                .out())
        .isEqualTo("8\n");
  }

  private void tool(String name, String... arguments) {
    Command.of(Sh4Tools.find(name).orElseThrow(), arguments).in(folder).output();
  }

  @Test
  void aTimedRunSeesTheCacheAndIsTheSameEachTime() throws IOException {
    Path file =
        program(
            """
        for _, apart := range [...]uintptr{8 << 10, 16 << 10} {
          start := nanotime()
          for i := 0; i < 1000; i++ { *at(0x8ce01000) += *at(0x8ce01000 + apart) }
          println(nanotime() - start)
        }""");
    Path profile = folder.resolve("profile.tsv");

    Ran timed = Ran.goconform("exec", file, "--timed").exited(0);

    long[] times = timed.out().lines().mapToLong(Long::parseLong).toArray();
    assertThat(times[1] - times[0]).as("two misses a lap, in ns").isGreaterThan(1000 * 2 * 100);
    assertThat(timed.err()).containsPattern("\\b2,0\\d\\d +1,0\\d\\d  main.main\n");
    assertThat(Ran.goconform("exec", file, "--profile", profile)).isEqualTo(timed);
    assertThat(Files.readAllLines(profile).get(1)).startsWith("main.main\t");
  }

  @Test
  void aTimedRunChargesWhatKallistiosWouldTakeForItsStandIns() throws IOException {
    Path file =
        write(
            "calls.c",
            """
        int irq_disable(void); void *malloc(unsigned);
        int main(void) { for (int i = 0; i < 1000; i++) { irq_disable(); malloc(8); } return 7; }
        """);

    assertThat(Ran.goconform("exec", file, "--flag=-fno-builtin", "--timed").exited(7).err())
        .containsPattern("(?m)^ +1\\d,\\d{3} .* irq_disable$")
        .containsPattern("(?m)^ +1\\d\\d,\\d{3} .* malloc$");
  }

  @Test
  void whatCannotRunIsRefusedWithItsCause() throws IOException {
    Path file = program("");
    assertThat(
            Ran.goconform("exec", write("x.go", "package main\nimport \"fmt\"\n")).exited(2).err())
        .contains("x.go:2", "no standard library");
    assertThat(Ran.goconform("exec", write("y.go", "package main\n")).exited(2).err())
        .contains("no func main");
    assertThat(
            Ran.goconform(
                    "exec",
                    write("z.go", "package main\nvar a [20 << 20]byte\nfunc main() { a[1]++ }\n"))
                .exited(2)
                .err())
        .contains("do not fit");
    assertThat(Ran.goconform("exec", write("notes.txt", "no ELF file")).exited(2).err())
        .contains("notes.txt: cannot load");
    assertThat(Ran.goconform("exec", folder.resolve("gone.go")).exited(2).err())
        .contains("no such file");
    assertThat(Ran.goconform("exec", file, "--target", "reference").exited(2).err())
        .contains("sh4-gccgo");
    assertThat(Ran.goconform("exec", file, "--save-elf", file).exited(2).err())
        .contains("would be overwritten");
  }

  @Test
  void aProgramWithTheKallistiosKernelIsToldWhatItNeeds() throws IOException {
    write("kernel.ld", "SECTIONS { . = 0x8c010000; .text : { *(.text) } }");
    write("kernel.c", "void irq_init(void) {} void start(void) { irq_init(); }\n");
    tool(
        "sh-elf-gcc",
        "-ml",
        "-m4-single",
        "-nostdlib",
        "-Wl,-N,-T,kernel.ld,-e,_start",
        "kernel.c",
        "-o",
        "kernel.elf");

    assertThat(Ran.goconform("exec", folder.resolve("kernel.elf")).exited(2).err())
        .contains("needs video, sound and interrupts");
  }
}
