package org.goconform.runner.diff;

import java.util.List;
import org.goconform.runner.results.Report;

/** What a diff found: each target's own results, and the differences in the book's order. */
public record DiffReport(Report report, List<Difference> differences) {}
