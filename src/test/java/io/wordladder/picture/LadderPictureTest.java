package io.wordladder.picture;

import static org.assertj.core.api.Assertions.assertThat;

import io.wordladder.oracle.Case;
import io.wordladder.search.BidirectionalBfs;
import io.wordladder.search.LadderGraph;
import io.wordladder.search.LadderGraph.Edge;
import io.wordladder.search.ShortestLadders;
import io.wordladder.words.Alphabet;
import io.wordladder.words.Language;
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
        ShortestLadders ladders = BidirectionalBfs.search(question.graph());
        Assume.that(ladders.found());
        LadderGraph graph = ladders.graph();

        String svg = LadderPicture.of(graph, ladders.path(), new Alphabet(Language.NONE));

        assertThat(texts(svg, "//*[name()='g']"))
                .containsExactlyInAnyOrderElementsOf(
                        graph.levels().stream().flatMap(List::stream).toList());
        assertThat(texts(svg, "//*[name()='g'][@class='picked']")).isEqualTo(ladders.path());
        assertThat(texts(svg, "//*[name()='path'][not(@class)]")).hasSameSizeAs(graph.edges());
    }

    @Example
    void aWordStaysText() throws XPathExpressionException {
        String why = "The target ']]>&amp;' is not in the word list; check its <b>spelling</b>, or add it to words.";
        String svg = LadderPicture.ofNoLadder("<script>", "]]>&amp;", why);

        assertThat(texts(svg, "//*[name()='script']")).isEmpty();
        assertThat(texts(svg, "//*[name()='text']")).containsExactly("No ladder from <script> to ]]>&amp;", why);
    }

    @Example
    void marksWhatAMoveChanged() {
        assertThat(Lettering.marked(new Alphabet(Language.NONE), "hit", "hot")).isEqualTo("h<tspan>o</tspan>t");
        assertThat(Lettering.marked(new Alphabet(Language.NONE), "a𠀀", "a<")).isEqualTo("a<tspan>&lt;</tspan>");
        assertThat(Lettering.marked(new Alphabet(Language.NONE), "at", "ate")).isEqualTo("at<tspan>e</tspan>");
        assertThat(Lettering.marked(new Alphabet(Language.NONE), "ate", "at")).isEqualTo("at");
        assertThat(Lettering.marked(new Alphabet(Language.NONE), "salt", "slat"))
                .isEqualTo("s<tspan>la</tspan>t");
        assertThat(Lettering.marked(new Alphabet(Language.NONE), "दिल", "दाल")).isEqualTo("<tspan>दा</tspan>ल");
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
