/** What a run found, as plain data. */
package org.goconform.runner.results;
