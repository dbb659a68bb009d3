package org.goconform.bench.faults;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.Target;
import org.goconform.toolchains.process.Cache;
import org.goconform.toolchains.process.Command;

/**
 * An installed Go with all the faults of a family, for {@code go build -overlay}. A variable of the
 * environment switches one on, so that the runtime is compiled once.
 */
final class Overlay {
  private static final String SWITCH = "GOCONFORM_FAULT";

  /** Both the runtime and its package for Swiss tables import this one. */
  private static final String NUMBER = "package abi\n\nvar Fault int\n";

  private static final String READER =
      """
      package runtime

      import "internal/abi"

      func init() {
      \tfor _, digit := range gogetenv("%s") {
      \t\tabi.Fault = 10*abi.Fault + int(digit-'0')
      \t}
      }
      """
          .formatted(SWITCH);

  private final Path folder;
  private final Path go;

  /** Writes the edited files below {@code folder}. */
  Overlay(Family family, Path folder) throws IOException {
    this.folder = Files.createDirectories(folder.resolve(family.name())).toAbsolutePath();
    go = Cache.folder().resolve("go-" + family.release()).resolve("bin/go");
    if (!Files.isExecutable(go)) {
      throw new CannotRun("there is no " + go + "; .ci/install puts it there");
    }
    Path source =
        Path.of(
            Command.of(go)
                .with(Map.of("GOROOT", ""))
                .and(List.of("env", "GOROOT"))
                .output()
                .strip(),
            "src");
    Map<String, String> texts = new LinkedHashMap<>();
    for (String file : family.files()) {
      texts.put(file, Files.readString(source.resolve(file)));
    }
    for (int i = 0; i < family.faults().size(); i++) {
      Family.Fault fault = family.faults().get(i);
      if (texts.values().stream().noneMatch(text -> text.contains(fault.at()))) {
        throw new CannotRun("Go " + family.release() + " has no place for: " + fault.name());
      }
      String edit =
          fault
              .edit()
              .replaceAll("\\bON\\b", "(abi.Fault == " + (i + 1) + ")")
              .replace("$0", fault.at());
      texts.replaceAll((file, text) -> text.replace(fault.at(), edit));
    }
    texts.put("internal/abi/fault.go", NUMBER);
    texts.put("runtime/fault.go", READER);
    StringJoiner json = new StringJoiner(",\n", "{\"Replace\": {\n", "\n}}\n");
    for (Map.Entry<String, String> file : texts.entrySet()) {
      Path copy = this.folder.resolve(file.getKey().replace('/', '-'));
      Files.writeString(copy, file.getValue());
      json.add(quoted(source.resolve(file.getKey())) + ": " + quoted(copy));
    }
    Files.writeString(this.folder.resolve("overlay.json"), json.toString());
  }

  /** That Go with the fault of this number, counted from 1, or with none for 0. */
  Target open(int fault) throws IOException {
    Path config = folder.resolve(Config.FILE_NAME);
    Files.writeString(
        config,
        """
        [targets.faulty]
        kind = %s
        flags = [%s]
        env = { %s = "%d" }
        timeout = 2
        """
            .formatted(
                quoted("go:" + go),
                quoted("-overlay=" + folder.resolve("overlay.json")),
                SWITCH,
                fault));
    return Targets.discover(Config.read(config)).open("faulty");
  }

  /** JSON and TOML quote a path alike. */
  private static String quoted(Object text) {
    return '"' + text.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
