package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.goconform.spec.syntax.SourceLimits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The jar and the archive that the build has just made. */
@DisabledOnOs(OS.WINDOWS)
class PackageIT {
  private static final Path JAR = Path.of("target/goconform.jar");
  private static final String RELEASE = "goconform-" + System.getProperty("release");

  @TempDir Path folder;

  private Ran jar(Object... arguments) {
    List<String> command =
        new ArrayList<>(Ran.words(Ran.java(), "-XX:TieredStopAtLevel=1", "-jar", "goconform.jar"));
    command.addAll(Ran.words(arguments));
    return Ran.of(new ProcessBuilder(command).directory(folder.toFile()));
  }

  @Test
  void theJarAloneChecksEveryRuleAndWritesTheSite() throws IOException {
    Files.copy(JAR, folder.resolve("goconform.jar"));

    assertThat(jar("--version").out()).isEqualTo(RELEASE.replaceFirst("-", " ") + "\n");
    assertThat(jar("report", "--tries", 2).exited(0).out()).contains("Conforms: ");
    assertThat(folder.resolve("site/matrix.html")).content().contains(Samples.RULE);
  }

  @Test
  void unicornStaysOutUntilItIsPutBesideTheJar() throws IOException {
    for (Path file : List.of(JAR, Path.of("target", RELEASE + ".zip"))) {
      try (ZipFile zip = new ZipFile(file.toFile())) {
        assertThat(zip.stream().map(ZipEntry::getName))
            .noneMatch(name -> name.matches("(unicorn|natives)/.*|.*/unicorn[^/]*\\.jar"));
      }
    }
    Files.copy(JAR, folder.resolve("goconform.jar"));
    Object[] check = {"check", "--target", "unicorn-arm", "--rule", Samples.RULE, "--tries", 2};

    assertThat(jar(check).exited(2).err()).contains("com.github.zhkl0228:unicorn:1.0.14");
    Files.copy(Path.of("target/unicorn-1.0.14.jar"), folder.resolve("unicorn-1.0.14.jar"));
    assertThat(jar(check).exited(0).err()).startsWith("Checking 1 rule");
  }

  @Test
  void theArchivesLauncherWorksThroughALinkWithSpacesAndInTheCLocale() {
    // The script names the files, since this JVM may itself be in the C locale.
    String script =
        """
        set -e
        mkdir 'my tools' && tar -xzf "$1" -C 'my tools'
        ln -s "my tools/$2/bin/goconform" link
        name=$(printf 'caf\\303\\251 1.go') && cp "my tools/$2/examples/alias.go" "$name"
        ./link run "$name" --target sh4 && ./link run "$name" && rm "$name"
        test -s cache/classes/*.jsa
        """;

    assertThat(withArchive(script))
        .isEqualTo(
            new Ran(
                0,
                "999 60 4 4\ntotal 2\n".repeat(2),
                "PASS  café 1.go  on sh4\nPASS  café 1.go  on reference\n"));
  }

  @Test
  void theLauncherHasRoomForAFileOfTheGreatestLength() throws IOException {
    int statements = SourceLimits.LENGTH / "x++\n".length() - 100;
    Files.writeString(
        folder.resolve("long.go"),
        "package main\nfunc main() {\nx := 0\n" + "x++\n".repeat(statements) + "println(x)\n}\n");

    assertThat(withArchive("tar -xzf \"$1\" && \"$2/bin/goconform\" run long.go").exited(0).out())
        .isEqualTo(statements + "\n");
  }

  @Test
  void aJvmThatCannotStartGivesTwoAndLeavesNoGreenReport() {
    String script =
        """
        tar -xzf "$1"
        set -- "$2/bin/goconform" check --target reference --rule string.length --tries 2 --json r.json
        "$@" >first.txt && test -s r.json || exit 9
        ulimit -v 300000
        "$@"
        """;

    assertThat(withArchive(script).exited(2).err()).contains("goconform: ");
    assertThat(folder.resolve("r.json")).doesNotExist();
  }

  /** Runs a script in the C locale, with the archive and the name of its folder as arguments. */
  private Ran withArchive(String script) {
    Path archive = Path.of("target", RELEASE + ".tar.gz").toAbsolutePath();
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", script, "sh", archive.toString(), RELEASE);
    shell
        .environment()
        .putAll(
            Map.of(
                "LC_ALL",
                "C",
                "GOCONFORM_CACHE",
                folder.resolve("cache").toString(),
                "JAVA_HOME",
                System.getProperty("java.home")));
    return Ran.of(shell.directory(folder.toFile()));
  }
}
