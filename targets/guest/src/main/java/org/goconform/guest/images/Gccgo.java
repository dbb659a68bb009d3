package org.goconform.guest.images;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.toolchains.process.Executables;
import org.goconform.toolchains.process.Exit;

/**
 * An {@code sh-elf-gccgo}.
 *
 * @param version the first line of its {@code --version}
 */
public record Gccgo(Path binary, String version) {
  /** The key in {@code goconform.toml} that names one. */
  public static final String KEY = "gccgo";

  private static final String USUAL = "sh-elf-gccgo";
  private static final List<String> DREAMCAST = List.of("-ml", "-m4-single", "-fno-split-stack");

  /** The one that a target's table names, as a path or as a program on the PATH. */
  public static Optional<Gccgo> configured(TargetRequest request) {
    return request
        .settings()
        .text(KEY)
        .map(
            typed ->
                Executables.at(request.path(typed))
                    .or(() -> Sh4Tools.find(typed))
                    .orElseThrow(() -> request.settings().error(KEY, "no program '" + typed + "'")))
        .map(Gccgo::at);
  }

  /** The one that {@link Sh4Tools} finds. */
  public static Gccgo usual() {
    return at(
        Sh4Tools.find(USUAL)
            .orElseThrow(
                () ->
                    new CannotRun(
                        "no '%s' on the PATH; targets/guest/toolchain/build-sh-elf builds one"
                            .formatted(USUAL))));
  }

  private static Gccgo at(Path binary) {
    String machine = ask(binary, List.of("-dumpmachine"));
    if (!machine.matches("sh\\w*-(\\w+-)?elf")) {
      throw new CannotRun(binary + " compiles for " + machine + ", not for sh-elf");
    }
    return new Gccgo(binary, ask(binary, List.of("--version")));
  }

  /** Compiles a file of a folder into an object file there. */
  public Exit compile(Path folder, String source, String object, List<String> flags) {
    return compile(folder, List.of(source), folder.resolve(object), flags);
  }

  /** Compiles files as one unit. Temporary files go beside the object file. */
  public Exit compile(Path folder, List<String> sources, Path object, List<String> flags) {
    Path output = object.toAbsolutePath();
    return Sh4Tools.command(binary)
        .and(DREAMCAST)
        .and(flags)
        .and(List.of("-c", "-o", output.toString()))
        .and(sources)
        .with(Map.of("TMPDIR", String.valueOf(output.getParent())))
        .in(folder)
        .within(Duration.ofMinutes(5))
        .run();
  }

  /** The library of the helpers that its code calls. */
  Path libgcc() {
    return Path.of(ask(binary, List.of("-ml", "-m4-single", "-print-libgcc-file-name")));
  }

  private static String ask(Path binary, List<String> arguments) {
    return Sh4Tools.command(binary).and(arguments).output().lines().findFirst().orElse("");
  }
}
