<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.3.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
  <Lexicon id="tiny" label="Tiny &amp; made up" language="en" email="" license="MIT" version="1">
    <LexicalEntry id="tiny-morrow-n">
      <Lemma writtenForm="morrow" partOfSpeech="n"/>
      <Sense id="tiny-morrow-1" synset="tiny-02-n"/>
    </LexicalEntry>
    <LexicalEntry id="tiny-tomorrow-n">
      <Lemma writtenForm="tomorrow" partOfSpeech="n"/>
      <Sense id="tiny-tomorrow__1.28.01.." synset="tiny-02-n">
        <Example>"see you tomorrow"</Example>
        <Count>7</Count>
      </Sense>
      <Sense id="tiny-tomorrow-2" synset="tiny-01-n" dc:identifier="tomorrow%1:28:00::">
        <SenseRelation relType="derivation" target="tiny-next-1"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="tiny-Tomorrow-n">
      <Lemma writtenForm="Tomorrow" partOfSpeech="n"/>
      <Sense id="tiny-Tomorrow-3" synset="tiny-01-n"/>
    </LexicalEntry>
    <LexicalEntry id="tiny-next-a">
      <Lemma writtenForm="next" partOfSpeech="a"/>
      <Sense id="tiny-next-1" synset="tiny-03-a"/>
      <Sense id="tiny-next-2" synset="tiny-00000004-s" adjposition="a"/>
    </LexicalEntry>
    <LexicalEntry id="tiny-foresee-v">
      <Lemma writtenForm="foresee" partOfSpeech="v">
        <Pronunciation>fɔˈsi</Pronunciation>
        <Pronunciation variety="US">fɔɹˈsi</Pronunciation>
        <Pronunciation>fəˈsi</Pronunciation>
      </Lemma>
      <Form writtenForm="foreseed"/>
      <Sense id="tiny-foresee-1" synset="tiny-05-v" subcat="that it">
        <SenseRelation relType="other" dc:type="undergoer" target="tiny-tomorrow-2"/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="tiny-look_ahead-v">
      <Lemma writtenForm="look ahead" partOfSpeech="v"/>
      <Sense id="tiny-look_ahead-1" synset="tiny-06-v"/>
      <SyntacticBehaviour subcategorizationFrame="Somebody ----s"/>
    </LexicalEntry>
    <Synset id="tiny-01-n" ili="in" partOfSpeech="n" lexfile="noun.time">
      <Definition>=the days
        that are "to come" &lt;soon&gt;</Definition>
    </Synset>
    <Synset id="tiny-02-n" ili="i900001" partOfSpeech="n" members="tiny-tomorrow-n tiny-morrow-n">
      <Definition>the day that follows this one</Definition>
      <Definition language="fr">le jour suivant</Definition>
      <SynsetRelation relType="hypernym" target="tiny-01-n"/>
    </Synset>
    <Synset id="tiny-03-a" ili="i900002" partOfSpeech="a" dc:subject="adj.all">
      <Definition>coming after</Definition>
      <SynsetRelation relType="similar" target="tiny-00000004-s"/>
      <SynsetRelation relType="domain_topic" target="tiny-01-n"/>
    </Synset>
    <Synset id="tiny-00000004-s" ili="i900002" partOfSpeech="s">
      <Definition>nearest</Definition>
    </Synset>
    <Synset id="tiny-05-v" ili="" partOfSpeech="v">
      <Definition>know beforehand</Definition>
      <SynsetRelation relType="hypernym" target="tiny-06-v"/>
      <SynsetRelation relType="similar" target="tiny-06-v"/>
      <SynsetRelation relType="is_caused_by" target="tiny-06-v"/>
    </Synset>
    <Synset id="tiny-06-v" ili="">
      <Definition>think of what will be</Definition>
      <SynsetRelation relType="agent" target="tiny-01-n"/>
    </Synset>
    <Synset id="tiny-07-n" ili="" partOfSpeech="n"/>
    <SyntacticBehaviour id="it" subcategorizationFrame="Somebody ----s something"/>
    <SyntacticBehaviour id="that" subcategorizationFrame="Somebody ----s that CLAUSE"/>
  </Lexicon>
</LexicalResource>
