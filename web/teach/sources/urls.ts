import type messages from '../messages/sources.gen.ts';

type Sections = typeof messages.sections;
type SourceId = { [Id in keyof Sections]: keyof Sections[Id]['sources'] }[keyof Sections];

/** The page that was read for each source, which is not always the original. */
export const SOURCE_URLS: Partial<Record<string, string>> = {
  compas:
    'https://assets.documentcloud.org/documents/2998392/How-We-Analyzed-the-COMPAS-Recidivism-Algorithm.txt',
  adult: 'https://archive-beta.ics.uci.edu/dataset/2/adult',
  callbacks: 'https://vincentarelbundock.github.io/Rdatasets/doc/openintro/resume.html',
  stGeorges:
    'https://en.wikipedia.org/wiki/Medical_School_Admissions:_Report_of_a_formal_investigation_into_St._George%27s_Hospital_Medical_School_(1988)',
  collier: 'https://joecollier.blog/2020/11/21/a-racist-episode-a-necessary-reminder/',
  amazon:
    'https://www.thestar.com.my/tech/tech-news/2018/10/10/amazon-scraps-secret-ai-recruiting-tool-that-showed-bias-against-women',
  northpointe:
    'https://www.equivant.com/response-to-propublica-demonstrating-accuracy-equity-and-predictive-parity/',
  loomis: 'https://studicata.com/case-briefs/case/state-v-loomis',
  appleCard: 'https://www.dfs.ny.gov/reports_and_publications/press_releases/pr202103231',
  genderShades:
    'https://digitalfrontiersinstitute.org/resource/gender-shades-intersectional-accuracy-disparities-in-commercial-gender-classification/',
  twitter: 'https://www.scholarfeed.org/paper/2105.08667v2',
  imageSearch:
    'https://www.geekwire.com/2015/study-puts-google-image-search-results-to-the-gender-bias-test/',
  imageGeneration: 'https://pith.science/paper/EPWHRHJ7UNVFBUWPRUEPC4D7CY',
  friedman: 'https://humanrights.uchicago.edu/citation-author/batya-friedman',
  chouldechova: 'https://www.arxiv-vanity.com/papers/1703.00056/',
  ensign: 'https://cscheid.net/2017/12/05/runaway-feedback-loops-in-predictive-policing.html',
  liu: 'https://deeplearn.org/arxiv/28599/delayed-impact-of-fair-machine-learning',
  steck: 'https://doi.org/10.1145/3240323.3240372',
} satisfies Partial<Record<SourceId, string>>;
