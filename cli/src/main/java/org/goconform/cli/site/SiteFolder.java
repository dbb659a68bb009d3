package org.goconform.cli.site;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.cli.report.OutputFile;
import org.goconform.spec.CannotRun;
import org.goconform.spec.text.TextFile;

/** The folder that a site is written to. It never touches a file that it did not write. */
public final class SiteFolder {
  /** Lists the files of the site that is there. */
  private static final String LIST = ".goconform-site";

  private final Path folder;
  private final Set<String> ours;

  private SiteFolder(Path folder, Set<String> ours) {
    this.folder = folder;
    this.ours = ours;
  }

  /** Takes the folder, unless it cannot be written or holds somebody else's site. */
  public static SiteFolder claim(Path folder) {
    Path list = folder.resolve(LIST);
    OutputFile.requireWritable(list);
    Set<String> ours =
        Files.exists(list) ? TextFile.read(list).lines().collect(Collectors.toSet()) : Set.of();
    SiteFolder site = new SiteFolder(folder, ours);
    site.requireFree(Frame.HOME);
    return site;
  }

  /** Writes the files, and removes those of the last site that this one lacks. */
  public void write(Map<String, String> files) {
    files.keySet().forEach(this::requireFree);
    list(Stream.concat(ours.stream(), files.keySet().stream()));
    files.forEach((name, text) -> OutputFile.write(folder.resolve(name), text));
    Path root = folder.toAbsolutePath().normalize();
    try {
      for (String name : ours) {
        Path old = root.resolve(name).normalize();
        if (!files.containsKey(name) && old.startsWith(root) && Files.isRegularFile(old)) {
          Files.delete(old);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    list(files.keySet().stream());
  }

  private void list(Stream<String> names) {
    OutputFile.write(
        folder.resolve(LIST),
        names.distinct().sorted().collect(Collectors.joining("\n", "", "\n")));
  }

  private void requireFree(String name) {
    if (!ours.contains(name) && Files.exists(folder.resolve(name))) {
      throw new CannotRun(
          folder.resolve(name)
              + ": goconform did not write this file and will not replace it; name another folder with --out");
    }
  }
}
