package org.goconform.spec.rules;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;

/** Finds the chapters beside their README, in a folder or a jar, so that no list names them. */
final class ChapterFiles {
  private static final String FOLDER = "chapters";

  private ChapterFiles() {}

  static List<Chapter> read(ClassLoader loader) {
    URL readme = loader.getResource(FOLDER + "/README.md");
    if (readme == null) {
      throw new CannotRun("the chapters of the rule book are not on the class path");
    }
    try {
      if (readme.openConnection() instanceof JarURLConnection entry) {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
          return read(jar.getPath(FOLDER));
        }
      }
      return read(Path.of(readme.toURI()).resolveSibling("."));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new CannotRun("cannot read the chapters beside " + readme, e);
    }
  }

  private static List<Chapter> read(Path folder) throws IOException {
    List<Chapter> chapters = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString();
        if (name.matches("\\d+-.*\\.md")) {
          chapters.add(Chapter.parse(name, Files.readString(file)));
        }
      }
    }
    return chapters;
  }
}
