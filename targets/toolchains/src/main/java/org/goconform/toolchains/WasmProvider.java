package org.goconform.toolchains;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Executables;
import org.goconform.toolchains.process.Scratch;

/** {@code wasm[:BINARY]}: the standard toolchain's WebAssembly, under Node. */
public final class WasmProvider implements TargetProvider {
  /** Where the releases keep their launcher for Node, newest first. */
  private static final List<String> LAUNCHERS =
      List.of(
          "lib/wasm/wasm_exec_node.js", "misc/wasm/wasm_exec_node.js", "misc/wasm/wasm_exec.js");

  /** The launcher of Go 1.18 assigns to this global, which newer Nodes make read-only. */
  private static final String PRELOAD = "delete globalThis.crypto;\n";

  /** For {@link java.util.ServiceLoader}. */
  public WasmProvider() {}

  @Override
  public String kind() {
    return "wasm";
  }

  @Override
  public String usage() {
    return "wasm[:BINARY]";
  }

  @Override
  public String summary() {
    return "The standard Go toolchain's WebAssembly, run by Node";
  }

  @Override
  public List<String> keys() {
    return Settings.keysAnd("flags");
  }

  @Override
  public Target open(TargetRequest request) {
    Settings settings = new Settings(request);
    GoCommand go = new GoCommand(settings, Map.of("GOOS", "js", "GOARCH", "wasm"));
    Path node =
        Executables.find("node")
            .orElseThrow(
                () ->
                    new CannotRun(
                        "no 'node' on the PATH; install Node.js (Debian: apt install nodejs)"));
    Path launcher =
        LAUNCHERS.stream()
            .map(go.root()::resolve)
            .filter(Files::exists)
            .findFirst()
            .orElseThrow(() -> new CannotRun("no wasm_exec_node.js in " + go.root()));
    Duration limit = settings.runLimit(30);
    // Go's launcher copies the environment into 8 KB of memory and fails when it does not fit.
    Map<String, String> emptied = new HashMap<>();
    System.getenv().keySet().stream()
        .filter(name -> !name.matches("(?i)PATH|SYSTEMROOT|GO.*|.*LIBRARY_PATH"))
        .forEach(name -> emptied.put(name, ""));
    return go.target(
        workspace -> {
          Path preload = workspace.folder().resolve("preload.cjs");
          Scratch.write(preload, PRELOAD.getBytes(StandardCharsets.UTF_8));
          return Command.of(node, "--stack-size=8192", "--require", preload.toString())
              .and(List.of(launcher.toString(), workspace.binary().toString()))
              .with(emptied)
              .within(limit);
        },
        100);
  }
}
