package org.goconform.cli.site;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.goconform.spec.rules.Chapter;
import org.goconform.spec.rules.SpecRule;

/** A heading of a chapter with the blocks up to the next one. */
record Passage(String heading, List<Node> blocks, Optional<SpecRule> rule) {

  static List<Passage> of(Chapter chapter) {
    List<Passage> passages = new ArrayList<>();
    for (Node block : Prose.blocks(chapter.markdown())) {
      if (block instanceof Heading || passages.isEmpty()) {
        String heading = Prose.words(block);
        Optional<SpecRule> rule =
            chapter.rules().stream().filter(own -> own.id().equals(heading)).findFirst();
        passages.add(new Passage(heading, new ArrayList<>(), rule));
      }
      passages.get(passages.size() - 1).blocks().add(block);
    }
    return passages;
  }

  /** The anchor that GitHub gives a heading, so that the chapters' links work in both places. */
  String anchor() {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
  }

  /** The blocks below the heading. */
  List<Node> body() {
    return blocks.subList(1, blocks.size());
  }
}
