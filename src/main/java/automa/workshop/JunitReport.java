package automa.workshop;

import automa.format.Scenario;
import automa.view.Words;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Function;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Verdicts in the XML that build servers read. */
public final class JunitReport {
  private JunitReport() {}

  public static String of(List<Verdict> verdicts, Function<Verdict, List<String>> failure) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", "automa");
      xml.writeAttribute("tests", String.valueOf(verdicts.size()));
      xml.writeAttribute(
          "failures",
          String.valueOf(verdicts.stream().filter(verdict -> !verdict.passed()).count()));
      xml.writeAttribute("errors", "0");
      for (Verdict verdict : verdicts) {
        Scenario scenario = verdict.scenario();
        xml.writeCharacters("\n");
        xml.writeStartElement("testcase");
        // Build servers show only what follows a class name's last dot.
        xml.writeAttribute(
            "classname",
            Words.plain(scenario.file()).replaceAll("^.*[/\\\\]|\\.[^.]*$", "").replace('.', '_'));
        xml.writeAttribute("file", Words.plain(scenario.file()));
        xml.writeAttribute(
            "name",
            scenario.table().name().isEmpty()
                ? "line " + scenario.line()
                : Words.plain(scenario.table().name()));
        if (!verdict.passed()) {
          List<String> lines = failure.apply(verdict);
          xml.writeStartElement("failure");
          xml.writeAttribute("message", lines.get(lines.size() - 1).strip());
          xml.writeCharacters(String.join("\n", lines));
          xml.writeEndElement();
        }
        xml.writeEndElement();
      }
      xml.writeEndDocument();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }
}
