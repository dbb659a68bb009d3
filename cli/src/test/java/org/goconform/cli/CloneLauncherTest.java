package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher at the root of a clone, with stand-ins for Maven and for what it starts. */
@DisabledOnOs(OS.WINDOWS)
class CloneLauncherTest {
  @TempDir Path folder;
  private Path clone;
  private Path source;

  @BeforeEach
  void makeAClone() throws IOException {
    clone = Files.createDirectory(folder.resolve("my clone"));
    Files.copy(
        Path.of("../goconform"), clone.resolve("goconform"), StandardCopyOption.COPY_ATTRIBUTES);
    script(clone.resolve("cli/src/main/dist/bin/goconform"), "printf '[%s]' \"$@\"; exit 1");
    script(clone.resolve("cli/src/main/dist/examples/alias.go"), "");
    script(
        clone.resolve("cli/src/main/dist/lib/refuse.sh"),
        Files.readString(Path.of("src/main/dist/lib/refuse.sh")));
    source = script(clone.resolve("spec/src/main/java/Old.java"), "");
    maven("mkdir -p cli/target; touch cli/target/goconform.jar cli/target/unicorn-1.jar");
    Files.createSymbolicLink(folder.resolve("bin/link"), Path.of("../my clone/goconform"));
  }

  private void maven(String build) throws IOException {
    script(folder.resolve("bin/mvn"), "echo built >>builds; echo chatter; sleep 0.2; " + build);
  }

  static Path script(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, "#!/bin/sh\n" + text + "\n").toFile().setExecutable(true))
        .isTrue();
    return file;
  }

  private Ran launch() {
    ProcessBuilder builder =
        new ProcessBuilder(folder.resolve("bin/link").toString(), "run", "a b.go", "*");
    builder
        .environment()
        .merge("PATH", folder.resolve("bin").toString(), (rest, ours) -> ours + ":" + rest);
    return Ran.of(builder.directory(folder.toFile()));
  }

  private int builds() throws IOException {
    return Files.readAllLines(clone.resolve("builds")).size();
  }

  @Test
  void buildsOnceAndPassesOnArgumentsAndStatus() throws IOException {
    assertThat(launch().err()).startsWith("goconform: building").hasLineCount(1);
    assertThat(launch()).isEqualTo(new Ran(1, "[run][a b.go][*]", ""));
    assertThat(builds()).isEqualTo(1);
  }

  @Test
  void buildsAgainWhenASourceIsRemovedOrChanged() throws IOException {
    launch();
    Files.delete(source);
    launch();
    assertThat(builds()).isEqualTo(2);

    Files.setLastModifiedTime(
        clone.resolve("cli/src/main/dist/examples/alias.go"), FileTime.from(Instant.now()));
    launch();
    assertThat(builds()).isEqualTo(3);
  }

  @Test
  void twoAtOnceShareOneBuild() throws IOException {
    CompletableFuture<Ran> other =
        CompletableFuture.supplyAsync(this::launch, task -> new Thread(task).start());

    assertThat(List.of(launch(), other.join())).map(Ran::out).containsOnly("[run][a b.go][*]");
    assertThat(builds()).isEqualTo(1);
  }

  @Test
  void aFailedBuildExitsWithTwoAndIsTriedAgain() throws IOException {
    maven("echo 'Old.java: broken'; exit 1");

    assertThat(launch().exited(2).err()).contains("Old.java: broken", "the build failed");
    assertThat(launch().exited(2).out()).isEmpty();
    assertThat(builds()).isEqualTo(2);
  }

  @Test
  void theLockOfAKilledBuildIsTakenOver() throws IOException {
    String gone = Ran.of(new ProcessBuilder("sh", "-c", "printf $$")).out();
    Files.createSymbolicLink(
        Files.createDirectories(clone.resolve("target/launcher")).resolve("lock"), Path.of(gone));

    assertThat(launch().out()).isEqualTo("[run][a b.go][*]");
  }
}
