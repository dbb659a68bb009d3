package org.goconform.spec;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The programs of a real Go release. A test that uses them is skipped when there is none. */
public final class GoTools {
  private static final String USUAL = System.getProperty("user.home") + "/.cache/goconform";
  private static final Path BIN =
      Path.of(System.getenv().getOrDefault("GOCONFORM_CACHE", USUAL), "go-1.26.3/bin");

  private GoTools() {}

  /** What a tool prints, on either stream. */
  public static String run(Path folder, String tool, String... arguments)
      throws IOException, InterruptedException {
    assumeTrue(Files.isExecutable(BIN.resolve(tool)), "no Go release in " + BIN);
    List<String> command = new ArrayList<>(List.of(BIN.resolve(tool).toString()));
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    process.waitFor();
    return output;
  }
}
