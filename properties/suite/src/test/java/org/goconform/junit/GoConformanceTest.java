package org.goconform.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import org.junit.jupiter.api.Test;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

class GoConformanceTest {
  private static TestExecutionSummary run(Class<?> suite) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selectClass(suite))
                .filters(EngineFilter.includeEngines("junit-jupiter"))
                .build(),
            listener);
    return listener.getSummary();
  }

  @Test
  void eachRuleIsATestAndAFailureShowsItsReproducer() {
    TestExecutionSummary summary = run(Suites.WithAFault.class);

    assertThat(summary.getTestsSucceededCount()).isEqualTo(2);
    assertThat(summary.getFailures()).hasSize(1);
    assertThat(summary.getFailures().get(0).getTestIdentifier().getDisplayName())
        .isEqualTo("slice.copy.leading-elements");
    assertThat(summary.getFailures().get(0).getException()).hasMessageContaining("package main");
  }

  @Test
  void aSuiteThatChecksNothingFails() {
    TestExecutionSummary summary = run(Suites.WithNothingToSay.class);

    assertThat(summary.getTestsAbortedCount()).isEqualTo(2);
    assertThat(summary.getTestsFailedCount()).isEqualTo(1);
  }
}
