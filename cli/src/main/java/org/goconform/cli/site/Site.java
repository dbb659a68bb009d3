package org.goconform.cli.site;

import j2html.tags.DomContent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.goconform.cli.drawing.Drawing;
import org.goconform.cli.history.History;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Finding;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Chapter;

/** All the files of the site. */
public final class Site {
  private static final List<String> ASSETS =
      List.of("site.css", "site.js", "matrix.js", "search.js");

  private final Catalogue catalogue;
  private final History history;
  private final List<Drawing> drawings;
  private final String options;

  /** {@code options} end each command that replays a fault, such as {@code " --config a.toml"}. */
  public Site(Catalogue catalogue, History history, List<Drawing> drawings, String options) {
    this.catalogue = catalogue;
    this.history = history;
    this.drawings = drawings;
    this.options = options;
  }

  /** The text of each file, by its path in the site. */
  public Map<String, String> files() {
    Standing standing = new Standing(catalogue, history);
    Frame frame = new Frame(catalogue, standing.warnings());
    Map<String, String> files = new TreeMap<>();
    ASSETS.forEach(name -> files.put(name, resource(Site.class, name)));
    files.put(SearchIndex.FILE, SearchIndex.of(standing));
    for (Page page : pages(standing)) {
      files.put(page.file(), frame.page(page.file(), page.title(), page.content()));
    }
    for (Finding finding : standing.run().report().findings()) {
      files.put(standing.fileOf(finding), finding.reproducer());
    }
    return files;
  }

  private record Page(String file, String title, DomContent content) {}

  private List<Page> pages(Standing standing) {
    List<Page> pages =
        new ArrayList<>(
            List.of(
                new Page(Frame.HOME, HomePage.TITLE, new HomePage(standing).content()),
                new Page(Frame.MATRIX, "Matrix", new MatrixPage(standing).content()),
                new Page(Frame.FAULTS, "Faults", new FaultsPage(standing, options).content()),
                new Page(Frame.CHANGES, "Changes", new ChangesPage(standing).content()),
                new Page(Frame.DRAWINGS, "Drawings", Figures.gallery(drawings)),
                new Page(Frame.SEARCH, "Search", SearchIndex.page())));
    for (Run.Subject target : standing.run().targets()) {
      DomContent content = new TargetPage(standing, target).content();
      pages.add(new Page(standing.pageOf(target), Text.line(target.name()), content));
    }
    List<Drawing> unplaced = new ArrayList<>(drawings);
    for (Chapter chapter : catalogue.chapters()) {
      List<Drawing> own = unplaced.stream().filter(drawing -> belongs(drawing, chapter)).toList();
      unplaced.removeAll(own);
      DomContent content = new ChapterPage(chapter, standing, own).content();
      pages.add(new Page(Frame.fileOf(chapter), chapter.title(), content));
    }
    return pages;
  }

  private static boolean belongs(Drawing drawing, Chapter chapter) {
    return chapter.rules().stream().anyMatch(rule -> rule.id().startsWith(drawing.family() + "."));
  }

  /** A text file that is packed beside a class. */
  static String resource(Class<?> beside, String name) {
    try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
