package org.goconform.runner.reduce;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.SourceFile;

/**
 * The edits of one tree, the most promising kinds first. A kind is listed only when its turn comes,
 * and edits that were futile in an earlier tree come after all others.
 */
final class Agenda implements Iterator<Edit> {
  private final Deque<Supplier<List<Edit>>> kinds = new ArrayDeque<>();
  private final Deque<Edit> fresh = new ArrayDeque<>();
  private final Deque<Edit> doubtful = new ArrayDeque<>();
  private final Set<Long> futile;

  /** {@code futile} holds {@link Edit#fingerprint}s. */
  Agenda(
      SourceFile file,
      TypeInfo types,
      boolean keepVariables,
      boolean needsNoRun,
      Set<Long> futile) {
    this.futile = Set.copyOf(futile);
    StatementEdits statements = new StatementEdits(file, types);
    VariableEdits variables = new VariableEdits(file, types);
    PrintEdits prints = new PrintEdits(file, types);
    if (needsNoRun) {
      // Halving the text takes a few builds, where trying each function takes one for each.
      kinds.add(statements::declarationRemovals);
      kinds.add(statements::removals);
    }
    kinds.add(() -> Extractions.of(file, types));
    if (!needsNoRun) {
      kinds.add(statements::removals);
      kinds.add(statements::declarationRemovals);
    }
    kinds.add(statements::unwrappings);
    kinds.add(prints::plainer);
    kinds.add(prints::sooner);
    kinds.add(prints::directChecks);
    kinds.add(() -> MapEdits.of(file, types));
    kinds.add(() -> new GenericEdits(file, types).all());
    kinds.add(() -> SignatureEdits.of(file, types));
    kinds.add(() -> TypeEdits.of(file, types));
    kinds.add(() -> Shortenings.of(file, types));
    kinds.add(() -> new Simplifications(types).of(file).toList());
    if (!keepVariables) {
      kinds.add(variables::localisations);
    }
    kinds.add(variables::mergers);
    kinds.add(() -> variables.substitutions(keepVariables));
    kinds.add(() -> LiteralEdits.of(file, types));
    kinds.add(variables::renamings);
  }

  @Override
  public boolean hasNext() {
    while (fresh.isEmpty() && !kinds.isEmpty()) {
      for (Edit edit : kinds.remove().get()) {
        (futile.contains(edit.fingerprint()) ? doubtful : fresh).add(edit);
      }
    }
    return !fresh.isEmpty() || !doubtful.isEmpty();
  }

  @Override
  public Edit next() {
    return (hasNext() && !fresh.isEmpty() ? fresh : doubtful).remove();
  }
}
