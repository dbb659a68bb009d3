package org.goconform.toolchains.offline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goconform.toolchains.Samples.brief;
import static org.goconform.toolchains.Samples.main;
import static org.goconform.toolchains.Samples.panicking;
import static org.goconform.toolchains.Samples.printing;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.text.TextFile;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.Samples;
import org.goconform.toolchains.batch.Forecast;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OfflineTest {
  private static final List<Program> PROGRAMS =
      List.of(
          printing(1), panicking(2), main("defer println(\"a  b\")\nprintln()\nprintln(3, true)"));
  private static final List<String> RIGHT =
      List.of("RETURNED 1", "PANICKED 2", "RETURNED  3 true a  b");

  @TempDir Path folder;

  private static Manifest manifest(boolean recovers) {
    Board board =
        new Board(new GoVersion(18), WordSize.BITS_32, Optional.of(Profiles.LIBGODC), recovers);
    return new Manifest(-7, 3, List.of("sample", "slice.\"*\""), board);
  }

  /** What a board prints for the exported files. */
  private String log(boolean recovers) {
    StringBuilder log = new StringBuilder();
    for (Path file : ExportFolder.write(folder, manifest(recovers), PROGRAMS.stream(), 2).files()) {
      Transcript run = Forecast.of(Program.parse("file", TextFile.read(file)), WordSize.BITS_32);
      log.append(run.output()).append(run.ending() == Ending.PANICKED ? "PANIC: index\n" : "");
    }
    return log.toString();
  }

  private CapturedLog read(String log) throws IOException {
    Path file = Files.writeString(folder.resolve("serial.log"), log, StandardCharsets.ISO_8859_1);
    return CapturedLog.read(exported(), List.of(file));
  }

  private Exported exported() {
    return Exported.read(folder, Profiles.BUILT_IN);
  }

  private List<Transcript> runs(CapturedLog log) {
    return log.run(exported().programsOf("sample"), 0);
  }

  @Test
  void theProgramsAreReadBackFromTheExportedText() {
    Program whole =
        Samples.file(
            "type T struct{ n int }\n\nvar t = T{n: f()}\n\nvar _ = 1\n\n//go:noinline\nfunc f() int { println(); return 1 }\n\nfunc init() { println(t.n) }\n\nfunc main() {\ndefer println(2)\nt.n++\n}");
    ExportFolder.write(folder, manifest(true), Stream.of(printing(1), whole, printing(1)), 9);

    assertThat(exported().programsOf("sample"))
        .map(Program::syntax)
        .containsExactly(printing(1).syntax(), whole.syntax(), printing(1).syntax());
  }

  @Test
  void aGoodRunNeverHidesAWrongOne() throws IOException {
    String good = log(true);
    String bad = good.replace("@< 1 >@", "@< 9 >@");

    for (String both : List.of(good + bad, bad + good)) {
      assertThat(brief(runs(read(both)))).startsWith("RETURNED 9");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void noiseDoesNoHarm(boolean recovers) throws IOException {
    String noise = "\r\n\u001b[0m\u0000\u00ffmaple: 4 devices\r\n\r\n[ 12.5] ";
    CapturedLog log =
        read("boot\n" + log(recovers).replace("\n", noise).replace("true", "tr\u0000ue"));

    assertThat(brief(runs(log))).isEqualTo(RIGHT);
    assertThat(log.gaps()).isEmpty();
    assertThat(exported().manifest()).isEqualTo(manifest(recovers));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLogCutAnywhereHasGapsAndNothingWrong(boolean recovers) {
    String whole = log(recovers);
    int end = whole.stripTrailing().length();
    for (int cut = 0; cut < end; cut++) {
      Map<String, Set<Transcript>> read = LogReader.read(whole.substring(0, cut));
      assertThat(read).hasSizeLessThan(PROGRAMS.size());
      assertThat(RIGHT).containsAll(brief(read.values().stream().flatMap(Set::stream).toList()));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'@< 1 >@\n', ''",
    "'@< 1 >@', '@< 1'",
    "'@< 1 >@', '1 >@'",
    "@goconform begin, @gocon"
  })
  void aLostOrTornLineIsAGap(String sent, String received) throws IOException {
    CapturedLog log = read(log(true).replaceFirst(sent, received));

    assertThat(runs(log).get(0).ending()).isEqualTo(Ending.NOT_RUN);
    assertThat(log.gaps()).singleElement().asString().startsWith("conform-001.go: 1 of 1 programs");
  }

  @Test
  void aWrongValueComesThrough() throws IOException {
    CapturedLog log = read(log(true).replace("@< 1 >@", "@< 9 >@"));

    assertThat(brief(runs(log))).startsWith("RETURNED 9");
  }

  @Test
  void outputThatCannotBeFramedIsLeftOut() {
    List<Program> programs =
        List.of(
            printing(1),
            main("print(1)"),
            main("println(\"a\\nb\")"),
            main("println(\"\\xff\")"),
            main("f := func() (int, int) { return 1, 2 }\nprintln(f())"));

    assertThat(ExportFolder.write(folder, manifest(true), programs.stream(), 9).leftOut())
        .isEqualTo(4);
  }

  @Test
  void anExportReplacesOnlyAnExport() throws IOException {
    log(true);
    assertThat(ExportFolder.write(folder, manifest(true), PROGRAMS.stream(), 9).files()).hasSize(1);
    assertThat(folder.resolve("conform-002.go")).doesNotExist();

    Files.delete(folder.resolve(Manifest.FILE_NAME));
    assertThatThrownBy(() -> log(true)).hasMessageContaining("is not from an export");
  }

  @Test
  void anExportLeavesOtherFilesAlone() throws IOException {
    Path mine = Files.writeString(folder.resolve("conform-7.go"), "// mine");
    log(true);
    Path replaced = Files.writeString(folder.resolve("conform-002.go"), "// mine too");
    ExportFolder.write(folder, manifest(true), PROGRAMS.stream(), 9);
    assertThat(mine).hasContent("// mine");
    assertThat(replaced).hasContent("// mine too");

    assertThatThrownBy(() -> log(true))
        .hasMessageContaining("conform-002.go is not from an export");
    assertThat(exported().programs()).hasSize(PROGRAMS.size());

    Path manifest = Files.writeString(folder.resolve(Manifest.FILE_NAME), "name = 'precious'");
    assertThatThrownBy(() -> log(true)).hasMessageContaining("export.toml is not from an export");
    assertThat(manifest).hasContent("name = 'precious'");
  }

  @Test
  void whatABoardHasIsExportedApartFromPlainProgramsAndReadBack() throws IOException {
    Program rich =
        Samples.file(
            "import \"strconv\"\n\ntype T struct{ n int }\n\ntype U struct{ T }\n\nfunc (t T) M() int { return t.n }\n\nfunc main() { println(strconv.Itoa(U{T: T{4}}.M())) }");
    Program other = Samples.file("import \"unsafe\"\n\nfunc main() { println(unsafe.Sizeof(0)) }");
    List<Program> programs = List.of(rich, printing(1), other);
    assertThat(ExportFolder.write(folder, manifest(true), programs.stream(), 9).leftOut())
        .isEqualTo(2);

    Board board =
        new Board(
            new GoVersion(18),
            WordSize.BITS_32,
            Optional.empty(),
            true,
            Set.of(Feature.STRCONV, Feature.UNSAFE),
            Set.of(Feature.GOTO));
    List<Path> files =
        ExportFolder.write(
                folder, new Manifest(1, 3, List.of("sample"), board), programs.stream(), 9)
            .files();
    assertThat(files)
        .map(file -> TextFile.read(file).contains("import"))
        .containsExactly(false, true);
    assertThat(exported().manifest().board()).isEqualTo(board);
    assertThat(exported().programsOf("sample"))
        .map(Program::syntax)
        .isEqualTo(programs.stream().map(Program::syntax).toList());
    String log =
        Forecast.of(Program.parse("file", TextFile.read(files.get(1))), WordSize.BITS_32).output();
    assertThat(brief(runs(read(log)))).containsExactly("RETURNED 4", "NOT_RUN", "RETURNED 4");
  }
}
