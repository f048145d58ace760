package io.wordladder.ladder.picture;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.engine.Ladders;
import io.wordladder.engine.model.Edge;
import io.wordladder.engine.model.Ends;
import io.wordladder.engine.words.Language;
import io.wordladder.oracle.Case;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class LadderPictureTest {

    @Property(seed = "7", tries = 200)
    void drawsEachWordAndMoveAndStressesThePickedLadder(@ForAll(supplier = Case.Any.class) Case question)
            throws XPathExpressionException {
        Ladders ladders = question.ladders();
        Assume.that(ladders.found());

        String svg = LadderPicture.of(ladders, Language.NONE);

        assertThat(texts(svg, "//*[name()='g']"))
                .containsExactlyInAnyOrderElementsOf(
                        ladders.levels().stream().flatMap(List::stream).toList());
        assertThat(texts(svg, "//*[name()='g'][@class='picked']")).isEqualTo(ladders.path());
        assertThat(texts(svg, "//*[name()='path'][not(@class)]")).hasSameSizeAs(ladders.edges());
    }

    @Example
    void aWordStaysText() throws XPathExpressionException {
        String why = "The target ']]>&amp;' is not in the word list; check its <b>spelling</b>, or add it to words.";
        String svg = LadderPicture.ofNoLadder(new Ends("<script>", "]]>&amp;"), why);

        assertThat(texts(svg, "//*[name()='script']")).isEmpty();
        assertThat(texts(svg, "//*[name()='text']")).containsExactly("No ladder from <script> to ]]>&amp;", why);
    }

    @Example
    void marksWhatAMoveChanged() {
        assertThat(Lettering.marked(Language.NONE, "hit", "hot")).isEqualTo("h<tspan>o</tspan>t");
        assertThat(Lettering.marked(Language.NONE, "a𠀀", "a<")).isEqualTo("a<tspan>&lt;</tspan>");
        assertThat(Lettering.marked(Language.NONE, "at", "ate")).isEqualTo("at<tspan>e</tspan>");
        assertThat(Lettering.marked(Language.NONE, "ate", "at")).isEqualTo("at");
        assertThat(Lettering.marked(Language.NONE, "salt", "slat")).isEqualTo("s<tspan>la</tspan>t");
        assertThat(Lettering.marked(Language.NONE, "दिल", "दाल")).isEqualTo("<tspan>दा</tspan>ल");
    }

    @Example
    void untanglesMovesThatWouldCrossInAlphabeticalOrder() {
        List<List<String>> levels = List.of(List.of("a", "b", "c"), List.of("x", "y", "z"));

        Layout layout = new Layout(levels, List.of(new Edge("a", "z"), new Edge("b", "x"), new Edge("c", "y")));

        assertThat(layout.columns()).containsExactly(List.of("a", "b", "c"), List.of("z", "x", "y"));
    }

    private static List<String> texts(String svg, String path) throws XPathExpressionException {
        NodeList nodes = (NodeList) XPathFactory.newInstance()
                .newXPath()
                .evaluate(path, new InputSource(new StringReader(svg)), XPathConstants.NODESET);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> nodes.item(i).getTextContent())
                .toList();
    }
}
