/** A run's results as files: JSON, JUnit XML, Markdown and reproducers. */
package org.goconform.cli.report;
