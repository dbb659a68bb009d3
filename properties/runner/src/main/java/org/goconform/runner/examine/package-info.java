/** Gives one run of one program its verdict, from the judge, the law and the rule's tier. */
package org.goconform.runner.examine;
